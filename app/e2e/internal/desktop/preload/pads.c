// Preloaded into a program, this shows GLFW the folder $STAND_IN_PADS in place
// of /dev/input, and makes each file there act as a gamepad's event device.
//
// Such a file is a struct header, and then every struct input_event so far.
// Each program that opens it therefore hears all of them.

#undef _FORTIFY_SOURCE // it would define open and read itself
#define _GNU_SOURCE
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#define DEVICES "/dev/input"
#define MAGIC "stand-in"

// padHeader in pad.go is the same.
struct header {
	char magic[8];
	struct input_id id;
	char name[64];
};

// What Linux's driver for an Xbox 360 pad offers. Each list ends in -1.
static const int kinds[] = {EV_KEY, EV_ABS, -1};
static const int buttons[] = {BTN_A, BTN_B, BTN_X, BTN_Y, BTN_TL, BTN_TR,
	BTN_SELECT, BTN_START, BTN_MODE, BTN_THUMBL, BTN_THUMBR, -1};
static const int axes[] = {ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y, -1};

static bool is_pad(int fd, struct header *header) {
	return pread(fd, header, sizeof *header, 0) == sizeof *header &&
		memcmp(header->magic, MAGIC, sizeof header->magic) == 0;
}

static const char *redirect(const char *path, char buffer[PATH_MAX]) {
	if (strncmp(path, DEVICES, strlen(DEVICES)) != 0)
		return path;
	snprintf(buffer, PATH_MAX, "%s%s", getenv("STAND_IN_PADS"), path + strlen(DEVICES));
	return buffer;
}

int open(const char *path, int flags, ...) {
	va_list rest;
	va_start(rest, flags);
	bool creates = (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE;
	mode_t mode = creates ? va_arg(rest, mode_t) : 0;
	va_end(rest);

	char buffer[PATH_MAX];
	int fd = openat(AT_FDCWD, redirect(path, buffer), flags, mode);
	struct header header;
	if (fd >= 0 && strncmp(path, DEVICES, strlen(DEVICES)) == 0 && is_pad(fd, &header))
		lseek(fd, sizeof header, SEEK_SET);
	return fd;
}

DIR *opendir(const char *path) {
	int fd = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
	return fd < 0 ? NULL : fdopendir(fd);
}

int inotify_add_watch(int fd, const char *path, unsigned mask) {
	char buffer[PATH_MAX];
	return syscall(SYS_inotify_add_watch, fd, redirect(path, buffer), mask);
}

// A device never ends and never gives half an event: it says to try again.
ssize_t read(int fd, void *to, size_t size) {
	ssize_t got = syscall(SYS_read, fd, to, size);
	struct header header;
	if (size != sizeof(struct input_event) || got < 0 || (size_t)got == size || !is_pad(fd, &header))
		return got;
	lseek(fd, -got, SEEK_CUR);
	errno = EAGAIN;
	return -1;
}

static void set_bits(unsigned char *bits, const int *codes) {
	for (; *codes >= 0; codes++)
		bits[*codes / 8] |= 1 << *codes % 8;
}

int ioctl(int fd, unsigned long request, ...) {
	va_list rest;
	va_start(rest, request);
	void *answer = va_arg(rest, void *);
	va_end(rest);

	struct header header;
	if (_IOC_TYPE(request) != 'E' || !is_pad(fd, &header))
		return syscall(SYS_ioctl, fd, request, answer);

	size_t size = _IOC_SIZE(request);
	int axis = _IOC_NR(request) - _IOC_NR(EVIOCGABS(0));
	memset(answer, 0, size);
	if (request == EVIOCGID)
		*(struct input_id *)answer = header.id;
	else if (request == EVIOCGNAME(size))
		snprintf(answer, size, "%s", header.name);
	else if (request == EVIOCGBIT(0, size))
		set_bits(answer, kinds);
	else if (request == EVIOCGBIT(EV_KEY, size))
		set_bits(answer, buttons);
	else if (request == EVIOCGBIT(EV_ABS, size))
		set_bits(answer, axes);
	else if (axis >= 0 && axis < ABS_CNT) {
		// This is always the axis at rest. GLFW asks again only after a
		// SYN_REPORT, so none is ever sent. The range is fullTravel in pad.go.
		bool trigger = axis == ABS_Z || axis == ABS_RZ;
		*(struct input_absinfo *)answer = (struct input_absinfo){.minimum = trigger ? 0 : -1000, .maximum = 1000};
	} else {
		errno = EINVAL;
		return -1;
	}
	return 0;
}
