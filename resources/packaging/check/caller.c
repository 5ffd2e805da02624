// Runs gridcade.exe as Windows' own console would: a windowed program gets neither the console
// nor its handles. Wine's cmd passes on both, which would hide a failure to attach.
//   caller version    runs "gridcade --version"
//   caller interrupt  joins "gridcade serve", presses Ctrl+C, and fails unless the server says BYE and ends well
#include <stdio.h>
#include <string.h>
#include <winsock2.h>
#include <windows.h>

static BOOL WINAPI survive(DWORD event) { return TRUE; }

static BOOL interrupt(void) {
	WSADATA winsock;
	WSAStartup(MAKEWORD(2, 2), &winsock);
	struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(47000)};
	address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);

	// The session's ID is in the server's first line, which goes to the console.
	char screen[81] = "", id[16];
	HANDLE console = CreateFileA("CONOUT$", GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
	for (DWORD count, tries = 0; sscanf(screen, "session %15s listening", id) != 1; tries++) {
		if (tries == 600)
			return FALSE;
		Sleep(100);
		ReadConsoleOutputCharacterA(console, screen, sizeof screen - 1, (COORD){0, 0}, &count);
	}

	char text[4096];
	SOCKET server = socket(AF_INET, SOCK_STREAM, 0);
	connect(server, (struct sockaddr *)&address, sizeof address);
	send(server, text, sprintf(text, "PLAY %s Ann\n", id), 0);
	recv(server, text, sizeof text, 0);

	SetConsoleCtrlHandler(survive, TRUE);
	GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
	int length = 0;
	for (int count; (count = recv(server, text + length, sizeof text - 1 - length, 0)) > 0;)
		length += count;
	text[length] = 0;
	closesocket(server);
	return strstr(text, "BYE") != NULL;
}

int main(int count, char **args) {
	BOOL serves = count > 1 && strcmp(args[1], "interrupt") == 0;
	char version[] = "gridcade.exe --version", serve[] = "gridcade.exe serve --listen 127.0.0.1:47000";
	STARTUPINFOA start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
	PROCESS_INFORMATION child;
	if (!CreateProcessA(NULL, serves ? serve : version, NULL, NULL, FALSE, DETACHED_PROCESS, NULL, NULL, &start, &child))
		return 1;
	if (serves && !interrupt())
		return 1;
	DWORD status = 1;
	WaitForSingleObject(child.hProcess, 60 * 1000);
	GetExitCodeProcess(child.hProcess, &status);
	return status != 0;
}
