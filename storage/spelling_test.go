package storage

import "testing"

func TestNamesThatReadAlikeAreOnePlayer(t *testing.T) {
	s := watch(quickDir(t))
	writeFile(t, s.main.path, sample(t))
	players := len(must(s.Top(snake))(t))
	for i, name := range []string{"Zoe\u0308", "Zo\u200dë", "ＺＯË\ufe0f"} {
		id := must(s.Add(snake, scored(name, float64(100+i)), nil))(t)
		equal(t, "own row", must(s.Standing(snake, name))(t).ID, id)
	}
	id := must(s.Add(snake, scored("Cy", 200), nil))(t)
	check(t, s.Rename(id, "Z\u200coë"))
	equal(t, "renamed row", must(s.Standing(snake, "Zoë"))(t).ID, id)
	equal(t, "players", len(must(s.Top(snake))(t)), players)

	check(t, s.AddMatch(wins, "second", []Result{scored("B\u200do", 1)}))
	equal(t, "games", must(s.Standing(wins, "Bo"))(t).Games, 2)
	equal(t, "notices", s.notices, nil)
}

// The released program kept such names apart, and finds each row by a key made of its name.
func TestRowsThatAnEarlierVersionKeptApartStillShow(t *testing.T) {
	s := watch(quickDir(t))
	names := []string{"Bo", "B\u200bo", "\u200b", "❤\ufe0f"}
	check(t, s.writeAndBackUp(func(tx *txn) {
		for i, name := range names {
			table, row := tx.countGame(wins, 1), Row{Result: scored(name, float64(i))}
			row.ID = tx.nextID()
			tx.putResult(table, row)
			tx.addToIndexes(table, row.Result)
		}
	}))
	check(t, s.AddMatch(wins, "later", []Result{scored("❤", 7)}))
	equal(t, "rows", summary(must(s.Top(wins))(t)), []string{"Bo 0", "B\u200bo 1", "\u200b 2", "❤\ufe0f 7"})
	equal(t, "notices", s.notices, nil)
}
