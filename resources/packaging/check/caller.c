// Runs "gridcade --version" as Windows' own console would: a windowed program gets neither the
// console nor its handles. Wine's cmd passes on both, which would hide a failure to attach.
#include <windows.h>

int main(void) {
	char command[] = "gridcade.exe --version";
	STARTUPINFOA start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
	PROCESS_INFORMATION child;
	if (!CreateProcessA(NULL, command, NULL, NULL, FALSE, DETACHED_PROCESS, NULL, NULL, &start, &child))
		return 1;
	return WaitForSingleObject(child.hProcess, INFINITE);
}
