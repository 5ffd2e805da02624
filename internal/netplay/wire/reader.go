package wire

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
)

// Reader reads messages from a stream, however they were split or joined.
type Reader struct {
	input   *bufio.Reader
	maxLine int
}

// NewReader returns a Reader of lines of up to maxLine bytes.
func NewReader(input io.Reader, maxLine int) *Reader {
	return &Reader{bufio.NewReaderSize(input, maxLine+len("\r\n")), maxLine}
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
	if errors.Is(err, bufio.ErrBufferFull) || len(line) > r.maxLine {
		return Message{}, fmt.Errorf("%w: a line of over %d bytes", ErrMalformed, r.maxLine)
	}
	if err != nil {
		return Message{}, err
	}
	return Parse(string(line)), nil
}
