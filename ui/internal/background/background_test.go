package background

import (
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"gridcade/storage"
	"gridcade/ui/internal/say"
)

func now(f func()) { f() }

func TestStalledWorkHoldsUpNeitherASaveNorTheEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stalled := make(chan struct{})
		defer close(stalled)
		tasks := NewTasks(func(func()) {})
		Run(tasks, func() (struct{}, error) { return <-stalled, nil }, func(struct{}, error) {})

		saved, written, began := false, false, time.Now()
		queue := NewStore(storage.New(t.TempDir(), nil), tasks.Do, nil)
		queue.Save(func(*storage.Store) error {
			saved = true
			return nil
		})
		tasks.Complete(func() {
			time.Sleep(time.Second)
			written = true
		})
		queue.Wait()
		if tasks.Close(); !saved || !written || time.Since(began) != time.Second {
			t.Errorf("saved %v and written %v, after %v", saved, written, time.Since(began))
		}
	})
}

func TestTheEndGivesUpOnAStalledWrite(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stalled := make(chan struct{})
		defer close(stalled)
		tasks, began := NewTasks(now), time.Now()
		tasks.Complete(func() { <-stalled })
		if tasks.Close(); time.Since(began) != 5*time.Second {
			t.Errorf("it waited %v", time.Since(began))
		}
	})
}

func TestARunOfFailedSavesIsReportedOnce(t *testing.T) {
	var told []string
	queue := NewStore(storage.New(t.TempDir(), nil), now, func(message say.Message, values ...any) { told = append(told, say.Text(message, values...)) })
	for _, err := range []error{errors.New("full"), errors.New("still full"), nil, errors.New("gone")} {
		queue.Save(func(*storage.Store) error { return err })
	}
	queue.Wait()
	if want := []string{"Scores are not being saved: full", "Scores are not being saved: gone"}; !slices.Equal(told, want) {
		t.Errorf("the player was told %q", told)
	}
}

func TestAWaitingPlayerIsAnsweredOnceThoughTheStoreIsStalled(t *testing.T) {
	var answers []int
	stalled, queue := make(chan struct{}), NewStore(storage.New(t.TempDir(), nil), now, nil)
	LoadSoon(queue, func(*storage.Store) (int, error) {
		<-stalled
		return 7, nil
	}, func(answer int) { answers = append(answers, answer) })

	if queue.Frame(time.Second); answers != nil {
		t.Errorf("it gave up early, with %v", answers)
	}
	queue.Frame(time.Millisecond)
	close(stalled)
	if queue.Wait(); !slices.Equal(answers, []int{0}) {
		t.Errorf("the answers are %v, want only the zero", answers)
	}
}
