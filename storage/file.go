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
	path        string
	lockTimeout time.Duration
}

func (f dbFile) missing() bool {
	_, err := os.Stat(f.path)
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// view runs a query, checking only the pages that it reads.
func (f dbFile) view(query func(*txn)) error {
	return f.withReadLock(func(file *os.File) error { return f.runQuery(file, query) })
}

// verify checks every page and record.
func (f dbFile) verify() error {
	return f.withReadLock(func(file *os.File) error {
		// The format comes first: a newer one's records need not look like ours.
		if err := f.runQuery(file, (*txn).checkBuckets); err != nil {
			return err
		}
		return pages.CheckAll(file, hasValidChecksum)
	})
}

// withReadLock holds bbolt's own lock for readers, so that a program writing to the
// file is waited for and its half-done work is not taken for damage.
func (f dbFile) withReadLock(use func(*os.File) error) error {
	lock, err := filelock.Shared(f.path, f.lockTimeout)
	if errors.Is(err, filelock.ErrTimeout) {
		return ErrBusy
	} else if err != nil {
		return err
	}
	defer lock.Release()
	file, err := os.Open(f.path)
	if err != nil {
		return err
	}
	defer file.Close()
	return use(file)
}

func (f dbFile) runQuery(file *os.File, query func(*txn)) error {
	checker, err := pages.Open(file, hasValidChecksum)
	if errors.Is(err, pages.ErrNewer) {
		return ErrNewerFormat
	} else if err != nil {
		return err
	}
	return f.transact(false, func(t *txn) {
		t.checker = checker
		t.checkFormat()
		query(t)
	})
}

// checkedWhole is the size up to which a file is checked whole before each write, in
// about a millisecond. A larger one is when its backup is renewed.
const checkedWhole = 1 << 20

// update commits a change, and checks each page before bbolt reads it.
func (f dbFile) update(change func(*txn)) error {
	check := func() error { return f.view((*txn).checkBuckets) } // what bbolt trusts as it opens a file
	if info, err := os.Stat(f.path); err == nil && info.Size() <= checkedWhole {
		check = f.verify
	}
	if err := check(); err != nil {
		return err
	}
	file, err := os.Open(f.path)
	if err != nil {
		return err
	}
	defer file.Close()
	return f.transact(true, func(t *txn) {
		checker, err := pages.Open(file, hasValidChecksum)
		t.checker = checker
		t.fail(err)
		change(t)
	})
}

func (f dbFile) transact(writable bool, work func(*txn)) (err error) {
	// Should a page go bad after its check, bbolt meets it with a panic or a memory fault.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%w: %v", pages.ErrDamaged, fault)
		}
	}()
	db, err := bolt.Open(f.path, 0o600, &bolt.Options{ReadOnly: !writable, Timeout: f.lockTimeout, NoStatistics: true})
	if errors.Is(err, bolterrors.ErrTimeout) {
		return ErrBusy
	} else if err != nil {
		return err
	}
	defer db.Close()
	db.AllocSize = 256 << 10 // the default pads a big file, and so its backup, by 16 MB
	// db.Update is no use here: its rollback after a fault reads the file again,
	// faults again, and leaves the file locked.
	tx, err := db.Begin(writable)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	t := txn{tx: tx}
	if work(&t); t.err != nil || !writable {
		return t.err
	}
	return tx.Commit()
}
