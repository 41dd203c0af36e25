; The installer, for one user and with no administrator rights.
; windows_packages.py supplies APP, VERSION, KILOBYTES, INSTALLER, icon.ico and removals.nsh.

; Wine here runs only 64-bit programs. NSIS's own download for Windows makes only 32-bit ones.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif

!define NAME "PSO-BP Desktop"
!define WINDOW_PROGRAM "psobp-desktop.exe"
!define FILE_TYPE "PSOBP.File"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"
!define INNO_LISTING "${LISTING}_is1" ; release 0.1.0 was installed by Inno Setup
!define OLDEST_BUILD 17763 ; Windows 10 version 1809, the oldest that Qt 6 runs on
!define STATUS_OLD_WINDOWS 3
!define STATUS_STILL_RUNNING 4

Name "${NAME}"
OutFile "${INSTALLER}"
BrandingText "${NAME} ${VERSION}"
RequestExecutionLevel user
ManifestDPIAware true
ManifestSupportedOS all
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define MUI_ICON icon.ico
!define MUI_UNICON icon.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\${WINDOW_PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(FILES_STAY)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include languages.nsh

; Windows will not open a running program for writing.
!macro NoteIfRunning PROGRAM
  ${If} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${If} ${Errors}
      StrCpy $1 running
    ${Else}
      FileClose $0
    ${EndIf}
  ${EndIf}
!macroend

; The app is never closed for the user, since it may hold unsaved work.
!macro AskForTheAppToBeClosed
  ${Do}
    StrCpy $1 closed
    !insertmacro NoteIfRunning "${WINDOW_PROGRAM}"
    !insertmacro NoteIfRunning "psobp.exe"
    ${If} $1 == closed
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CLOSE_THE_APP)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel ${STATUS_STILL_RUNNING}
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro TellExplorerThatFileTypesChanged
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${AtLeastBuild} ${OLDEST_BUILD}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_OK|MB_ICONSTOP "$(WINDOWS_IS_TOO_OLD)" /SD IDOK
    SetErrorLevel ${STATUS_OLD_WINDOWS}
    Quit
  ${EndIf}
  Call ProposeFolder
FunctionEnd

; The folder given with /D, or else that of an earlier install, or else the usual one.
Function ProposeFolder
  ${If} $INSTDIR == ""
    ReadRegStr $INSTDIR HKCU "${LISTING}" InstallLocation
  ${EndIf}
  ${If} $INSTDIR == ""
    ReadRegStr $INSTDIR HKCU "${INNO_LISTING}" "Inno Setup: App Path"
  ${EndIf}
  ${If} $INSTDIR == ""
    StrCpy $INSTDIR "$LOCALAPPDATA\Programs\${NAME}"
  ${EndIf}
FunctionEnd

; Libraries of two versions must not mix. Only its own uninstaller knows an install's files.
Function RemoveEarlierInstall
  ReadRegStr $0 HKCU "${LISTING}" InstallLocation
  ${If} $0 != ""
  ${AndIf} ${FileExists} "$0\uninstall.exe"
    ExecWait '"$0\uninstall.exe" /S _?=$0' $1 ; with _? it runs in place, and can be waited for
    ${If} $1 == ${STATUS_STILL_RUNNING}
      MessageBox MB_OK|MB_ICONSTOP "$(CLOSE_THE_APP)" /SD IDOK
      SetErrorLevel ${STATUS_STILL_RUNNING}
      Quit
    ${EndIf}
    Delete "$0\uninstall.exe"
    RMDir "$0"
  ${EndIf}

  ReadRegStr $0 HKCU "${INNO_LISTING}" "Inno Setup: App Path"
  ${If} $0 == $INSTDIR
    Delete "$INSTDIR\unins000.exe"
    Delete "$INSTDIR\unins000.dat"
    DeleteRegKey HKCU "${INNO_LISTING}"
  ${EndIf}
  ; What is left of that release, or of a portable copy in this folder.
  ${If} ${FileExists} "$INSTDIR\${WINDOW_PROGRAM}"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
FunctionEnd

Function AssociateFiles
  WriteRegStr HKCU "Software\Classes\.psobp" "" "${FILE_TYPE}"
  WriteRegStr HKCU "Software\Classes\.psobproj" "" "${FILE_TYPE}"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}" "" "$(FILE_TYPE_TITLE)"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\${WINDOW_PROGRAM},0"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" \
    '"$INSTDIR\${WINDOW_PROGRAM}" "%1"'
  !insertmacro TellExplorerThatFileTypesChanged
FunctionEnd

Function ListAmongInstalledApps
  WriteRegStr HKCU "${LISTING}" DisplayName "${NAME}"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\${WINDOW_PROGRAM}"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
FunctionEnd

Section
  !insertmacro AskForTheAppToBeClosed
  Call RemoveEarlierInstall
  SetOutPath "$INSTDIR"
  File /r "${APP}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "$INSTDIR\${WINDOW_PROGRAM}"
  CreateShortcut "$DESKTOP\${NAME}.lnk" "$INSTDIR\${WINDOW_PROGRAM}"
  Call AssociateFiles
  Call ListAmongInstalledApps
SectionEnd

Section Uninstall
  !insertmacro AskForTheAppToBeClosed
  !include removals.nsh
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  Delete "$DESKTOP\${NAME}.lnk"
  DeleteRegKey HKCU "Software\Classes\.psobp"
  DeleteRegKey HKCU "Software\Classes\.psobproj"
  DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
  DeleteRegKey HKCU "${LISTING}"
  !insertmacro TellExplorerThatFileTypesChanged
  SetErrorLevel 0
SectionEnd
