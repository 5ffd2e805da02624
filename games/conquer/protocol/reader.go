package protocol

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
)

var errTooLong = fmt.Errorf("%w: a line of over %d bytes", ErrMalformed, MaxLine)

// Reader reads messages from a stream, however they were split or joined.
type Reader struct {
	grammar Grammar
	input   *bufio.Reader
}

// NewReader returns a Reader of the grammar's messages.
func (g Grammar) NewReader(input io.Reader) *Reader {
	return &Reader{grammar: g, input: bufio.NewReaderSize(input, MaxLine+len("\r\n"))}
}

// Wait blocks until there is something to read. After a timeout the Reader can
// still be used.
func (r *Reader) Wait() error {
	_, err := r.input.Peek(1)
	return err
}

// Read returns the next message. A last line with no end is not a message: it
// may have been cut short.
func (r *Reader) Read() (Message, error) {
	line, err := r.input.ReadSlice('\n')
	line = bytes.TrimSuffix(bytes.TrimSuffix(line, []byte("\n")), []byte("\r"))
	if errors.Is(err, bufio.ErrBufferFull) || len(line) > MaxLine {
		return Message{}, errTooLong
	}
	if err != nil {
		return Message{}, err
	}
	return r.grammar.Parse(string(line))
}
