; Installs for the current user alone, so it needs no administrator.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\@ID@"

Name "@NAME@"
BrandingText "@NAME@ @VERSION@"
OutFile "gridcade-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\@NAME@"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

VIProductVersion "@VERSION@.@BUILD@"
VIAddVersionKey "FileDescription" "@NAME@ Setup"
VIAddVersionKey "FileVersion" "@VERSION@"
VIAddVersionKey "LegalCopyright" "The Gridcade authors, MIT licence"
VIAddVersionKey "ProductName" "@NAME@"
VIAddVersionKey "ProductVersion" "@VERSION@"

!include MUI2.nsh
!define MUI_ICON "gridcade.ico"
!define MUI_UNICON "gridcade.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "side.bmp"
!define MUI_FINISHPAGE_RUN "$INSTDIR\gridcade.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "@NAME@ will be removed. Your scores, replays and settings are kept."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Section
	SetOutPath "$INSTDIR"
	File "@NAME@\*"
	WriteUninstaller "$INSTDIR\uninstall.exe"
	CreateShortcut "$SMPROGRAMS\@NAME@.lnk" "$INSTDIR\gridcade.exe"

	WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "@NAME@"
	WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "@VERSION@"
	WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\gridcade.exe"
	WriteRegStr HKCU "${UNINSTALL_KEY}" "Publisher" "The Gridcade authors"
	WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
	WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
	WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
	WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" @KILOBYTES@
	WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
	WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
SectionEnd

Section Uninstall
	; Windows cannot delete a running program. Stop while the uninstaller is still there.
	retry:
	Delete "$INSTDIR\gridcade.exe"
	IfFileExists "$INSTDIR\gridcade.exe" 0 gone
	MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Close @NAME@, then try again." /SD IDCANCEL IDRETRY retry
	Abort
	gone:

	; By name, since the player may have chosen a folder that holds other things.
	Delete "$INSTDIR\LICENSE.txt"
	Delete "$INSTDIR\NOTICES.txt"
	Delete "$INSTDIR\uninstall.exe"
	RMDir "$INSTDIR"
	Delete "$SMPROGRAMS\@NAME@.lnk"
	DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
