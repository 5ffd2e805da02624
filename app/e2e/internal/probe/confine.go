//go:build linux

package main

import (
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

const writing = unix.LANDLOCK_ACCESS_FS_WRITE_FILE | unix.LANDLOCK_ACCESS_FS_MAKE_REG | unix.LANDLOCK_ACCESS_FS_MAKE_DIR |
	unix.LANDLOCK_ACCESS_FS_REMOVE_FILE | unix.LANDLOCK_ACCESS_FS_REMOVE_DIR

// confineProcess confines the main thread and starts the program again from it,
// since only then do all its threads inherit the rules.
func confineProcess(folders ...string) error {
	const marker = "PROBE_IS_CONFINED"
	if os.Getenv(marker) != "" {
		return nil
	}
	if err := confine(folders...); err != nil {
		return err
	}
	return unix.Exec(os.Args[0], os.Args, append(os.Environ(), marker+"=1"))
}

// confine has the kernel's Landlock refuse this thread any writing outside some folders.
func confine(folders ...string) error {
	handled := unix.LandlockRulesetAttr{Access_fs: writing}
	rules, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, uintptr(unsafe.Pointer(&handled)), unsafe.Sizeof(handled), 0)
	if errno != 0 {
		return errno
	}
	defer unix.Close(int(rules))
	for _, folder := range folders {
		if err := allow(rules, folder); err != nil {
			return err
		}
	}
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return err
	}
	if _, _, errno := unix.Syscall(unix.SYS_LANDLOCK_RESTRICT_SELF, rules, 0, 0); errno != 0 {
		return errno
	}
	return nil
}

func allow(rules uintptr, folder string) error {
	dir, err := os.Open(folder)
	if err != nil {
		return err
	}
	defer dir.Close()
	rule := unix.LandlockPathBeneathAttr{Allowed_access: writing, Parent_fd: int32(dir.Fd())}
	_, _, errno := unix.Syscall6(unix.SYS_LANDLOCK_ADD_RULE, rules, unix.LANDLOCK_RULE_PATH_BENEATH, uintptr(unsafe.Pointer(&rule)), 0, 0, 0)
	if errno != 0 {
		return errno
	}
	return nil
}
