package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime/debug"
	"syscall"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"gridcade/storage/internal/filelock"
	"gridcade/storage/internal/pages"
)

// dbFile is a bbolt file, opened anew for each transaction.
type dbFile struct {
	path     string
	patience time.Duration
}

func (f dbFile) missing() bool {
	_, err := os.Stat(f.path)
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// view runs a query, checking only the outline of the file and what is read.
func (f dbFile) view(query func(*txn)) error {
	return f.inspect(func(file *os.File) error { return f.query(file, query) })
}

// verify checks every page and record.
func (f dbFile) verify() error {
	return f.inspect(func(file *os.File) error {
		// The format comes first: a newer one's records need not look like ours.
		if err := f.query(file, func(*txn) {}); err != nil {
			return err
		}
		return pages.CheckAll(file, isSealed)
	})
}

// inspect holds bbolt's own lock for readers, so that a program writing to the
// file is waited for and its half-done work is not taken for damage.
func (f dbFile) inspect(look func(*os.File) error) error {
	lock, err := filelock.Share(f.path, f.patience)
	if errors.Is(err, filelock.ErrTimeout) {
		return ErrBusy
	} else if err != nil {
		return err
	}
	defer lock.Release()
	return look(lock.File)
}

func (f dbFile) query(file *os.File, query func(*txn)) error {
	if err := pages.CheckOutline(file); errors.Is(err, pages.ErrNewer) {
		return ErrNewerFormat
	} else if err != nil {
		return err
	}
	return f.transact(false, func(t *txn) {
		if t.checkFormat(); t.err == nil {
			query(t)
		}
	})
}

// update commits a change to a file that has been verified.
func (f dbFile) update(change func(*txn)) error {
	return f.transact(true, change)
}

func (f dbFile) transact(writable bool, work func(*txn)) (err error) {
	// bbolt meets a damaged page with a panic or a memory fault.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%w: %v", pages.ErrDamaged, fault)
		}
	}()
	db, err := bolt.Open(f.path, 0o600, &bolt.Options{ReadOnly: !writable, Timeout: f.patience, NoStatistics: true})
	if errors.Is(err, bolterrors.ErrTimeout) {
		return ErrBusy
	} else if err != nil {
		return err
	}
	defer func() { _ = db.Close() }() // a commit is on the disk before this
	db.AllocSize = 256 << 10          // the default pads a big file, and so its backup, by 16 MB
	run := db.View
	if writable {
		run = db.Update
	}
	return run(func(tx *bolt.Tx) error {
		t := txn{tx: tx}
		work(&t)
		return t.err
	})
}
