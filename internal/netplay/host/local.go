package host

import (
	"iter"
	"sync"
	"time"

	"gridcade/games"
	"gridcade/internal/netplay/wire"
)

// Local is a connection from the host's own window. It passes messages in memory, in
// one order with Step, so an input is never overtaken by the frame that follows it.
type Local struct {
	host *Host
	peer *peer
}

// Letter is a message for the host's own window.
type Letter struct {
	To      *Local
	Message wire.Message
	At      time.Time // on the host's clock
	// Failure, unless nil, stands in place of the Message.
	Failure *Failure
}

// Failure is why a seat's bot has quit. It stays an error so that the window can translate it.
type Failure struct {
	Seat  int
	Cause error
}

// Connect asks for a seat, with wire.Play, or to wire.Watch. The answer comes by Letters.
func (h *Host) Connect(verb wire.Verb, name string) *Local {
	l := &Local{host: h}
	l.peer = &peer{connection: l, kind: local}
	h.call(func() { h.session.admit(l.peer, hello{verb: verb, name: games.CleanName(name)}) })
	return l
}

// Letters takes what has come for every Local. It never holds half of a change.
func (h *Host) Letters() []Letter {
	h.mailbox.mu.Lock()
	defer h.mailbox.mu.Unlock()
	letters := h.mailbox.published
	h.mailbox.published = nil
	return letters
}

// Send passes a message to the host.
func (l *Local) Send(m wire.Message) { l.host.post(func() { l.host.session.hear(l.peer, m) }) }

// Close leaves the session.
func (l *Local) Close() { l.host.call(func() { l.host.session.drop(l.peer, nil) }) }

func (l *Local) send(m wire.Message) { l.post(Letter{Message: m}) }

func (l *Local) post(letter Letter) {
	letter.To, letter.At = l, l.host.session.now
	l.host.mailbox.drafts = append(l.host.mailbox.drafts, letter)
}

func (l *Local) stream(messages iter.Seq[wire.Message]) {
	for m := range messages {
		l.send(m)
	}
}

func (*Local) hangUp() {}

type mailbox struct {
	drafts []Letter // the owner's

	mu        sync.Mutex
	published []Letter
}

func (m *mailbox) publish() {
	if len(m.drafts) == 0 {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.published, m.drafts = append(m.published, m.drafts...), m.drafts[:0]
}
