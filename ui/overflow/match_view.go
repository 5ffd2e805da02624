package overflow

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/games/overflow/library"
	"gridcade/internal/arena"
	"gridcade/internal/match"
	"gridcade/ui/internal/arenaview"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/music"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/seats"
	"gridcade/ui/overflow/internal/loader"
	"gridcade/ui/overflow/internal/scene"
	"gridcade/ui/overflow/internal/song"
	"gridcade/ui/widgets"
)

// matchView shows a match in one pane for each player at this computer, and plays
// its sounds. It draws from the state alone, which a rollback may change.
type matchView struct {
	screen.Services
	music     *music.Player
	shared    *shared
	lineup    screen.Lineup
	names     arenaview.Names
	following []string // the caption for a camera on each seat
	strip     *arenaview.Strip
	panes     []*pane
	loading   *loadingCard

	state *match.State
	game  *arena.Game
	time  arenaview.Clock
	scene *scene.Match
	world *scene.World // nil until job has built it
	job   *loader.Job
}

func (s *shared) newMatchView(services screen.Services, lineup screen.Lineup) screen.MatchView {
	var liveries []*scene.Livery
	for seat := range lineup.Setup.Seats {
		liveries = append(liveries, scene.NewLivery(seats.Color(seat), seats.Mark(seat)))
	}
	v := &matchView{
		Services: services, shared: s, lineup: lineup, names: arenaview.NamesOf(lineup.Setup),
		strip: arenaview.NewStrip(lineup), loading: newLoadingCard(services.Clock), scene: scene.NewMatch(liveries),
		music: music.NewPlayer(services.Speaker, song.Song),
	}
	for seat := range lineup.Setup.Seats {
		v.following = append(v.following, say.Text("Following %s (a player, with the camera)", v.names[seat]))
	}
	for _, local := range lineup.Local {
		v.panes = append(v.panes, newPane(v, local))
	}
	if count := len(v.panes); count == 0 || count == 3 { // three players leave a quarter free
		v.panes = append(v.panes, newPane(v, screen.LocalSeat{Seat: nobody}))
	}
	return v
}

func (v *matchView) Content() fyne.CanvasObject {
	v.shared.keys = func() hints.Sheet { return matchKeys(v.lineup) }
	grid := container.NewGridWithColumns(min(len(v.panes), 2))
	for _, p := range v.panes {
		grid.Add(p.content)
	}
	return widgets.Sandwich(1, v.strip.Content, container.NewStack(grid, floating(middle, end, v.loading.Container)), nil)
}

func (v *matchView) Attach(state *match.State) {
	v.state, v.game, v.time = state, arena.Of(state), arenaview.Clock{}
	v.game.Listen(v.react)
	v.scene.Attach(state)
	if v.world == nil && v.job == nil {
		v.buildWorld()
	}
}

func (v *matchView) buildWorld() {
	ground := v.scene.Terrain()
	if ground == v.shared.maps.Latest.Terrain {
		v.world = v.shared.maps.Latest.World
		return
	}
	read := func(library.Progress) (library.Map, error) { return library.Map{Terrain: ground}, nil }
	v.job = v.shared.maps.Load(v.Tasks, read, func(m loader.Map, _ error) { v.world, v.job = m.World, nil })
}

func (v *matchView) react(event arena.Event) {
	if effect := matchSounds.Of(event, v.game, v.lineup); effect != nil {
		v.Speaker.Play(effect)
	}
	if event.Kind == arena.Ate {
		for _, p := range v.panes {
			p.camera.Pop(v.scene.Food(event.At.Cell()))
		}
	}
}

func (v *matchView) Draw(now motion.Moment) {
	v.music.Follow(!now.Counting && !now.Paused && !v.state.Over())
	v.loading.track(v.job)
	v.strip.Draw(v.game)
	v.scene.Update(v.time.Ticks(v.state, now), now)
	if v.world == nil {
		return
	}
	for _, p := range v.panes {
		p.draw(now)
	}
}

// Press lets a watcher, or a player who is out, follow another snake.
func (v *matchView) Press(event input.Event) bool {
	by, _ := event.Command.Step()
	if event.Command == input.Chase {
		by = 1
	}
	for _, p := range v.panes {
		if by != 0 && !event.Repeat && p.obeys(event.Controller()) {
			return p.followNext(by)
		}
	}
	return false
}

// Close lets go of the world and the liveries, since Fyne keeps the panes for a while.
func (v *matchView) Close() {
	v.music.Stop()
	v.job.Cancel()
	for _, p := range v.panes {
		p.camera.Browse(nil)
		p.camera.Close()
	}
	if v.game != nil {
		v.game.Listen(nil)
	}
	v.scene, v.world, v.shared.keys = nil, nil, nil
}
