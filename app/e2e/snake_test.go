//go:build linux

package e2e

import (
	"fmt"
	"slices"
	"testing"

	"gridcade/games"
	"gridcade/games/snake"
)

func TestSnakeToTheTableAndAfterRestart(t *testing.T) {
	onEachDesktop(t, snakeToTheTableAndAfterRestart)
}

func snakeToTheTableAndAfterRestart(t *testing.T, p *player) {
	p.start("snake")
	p.Type("ann")
	p.Press("Tab", "Tab", "Tab", "Ctrl+a")
	p.Type(fmt.Sprint(seedWithFoodToTheRight(t)))
	p.play()
	p.finishBy("d")
	first := p.scores()
	if len(first) != 1 || first[0].Game != "snake" || first[0].Name != "ann" || first[0].Score <= 0 {
		t.Fatalf("the scores are %+v, want one for ann", first)
	}
	p.Close()

	// The name is remembered, so a worse game adds no row and takes none away.
	p.start("snake")
	p.play()
	p.finishBy("a")
	if got := p.scores(); !slices.Equal(got, first) {
		t.Errorf("after a restart the scores are %+v, want %+v", got, first)
	}
}

// seedWithFoodToTheRight lets one key, whenever it comes, feed the snake and then crash it.
func seedWithFoodToTheRight(t *testing.T) games.Seed {
	for seed := games.Seed(1); ; seed++ {
		game, err := snake.Rules.New(seed, snake.Rules.Defaults)
		must(t, err)
		if food, _ := game.Food(); food.Y == game.Segment(0).Y && food.X > game.Segment(0).X {
			return seed
		}
	}
}
