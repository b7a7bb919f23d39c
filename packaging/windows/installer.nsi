; For one user, with no administrator. downloads/windows.py gives the values in capitals.

; 64-bit like the game, where this NSIS can make that. A 32-bit installer does the same job.
!if /FileExists "${NSISDIR}\Stubs\zlib-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID ${COMPRESSOR}
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include Integration.nsh
!include MUI2.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"
!define CLASSES "Software\Classes"
!define RECORD "ConquianDesktop.Record"

Name "${TITLE}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\${TITLE}"
BrandingText "${TITLE} ${VERSION}"

VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 ProductName "${TITLE}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${TITLE} setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "${COPYRIGHT}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${PROGRAM}"
!define MUI_WELCOMEPAGE_TEXT "$(WELCOME)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(KEPT)"
; There is no page to choose a folder: the game's own folder is safe to empty.
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SpanishInternational
!insertmacro MUI_LANGUAGE Arabic

LangString WELCOME ${LANG_ENGLISH} "This installs ${TITLE} for you alone, and adds it to the Start menu. It needs neither an administrator nor the internet."
LangString WELCOME ${LANG_SPANISHINTERNATIONAL} "Se instalará ${TITLE} solo para ti y se agregará al menú Inicio. No hace falta un administrador ni conexión a internet."
LangString WELCOME ${LANG_ARABIC} "ستُثبَّت اللعبة لحسابك وحده وتُضاف إلى قائمة ابدأ. لا حاجة إلى صلاحيات المسؤول ولا إلى الإنترنت."
LangString KEPT ${LANG_ENGLISH} "This removes the program. Your saved games, settings and decks are kept."
LangString KEPT ${LANG_SPANISHINTERNATIONAL} "Se quitará el programa. Tus partidas, ajustes y barajas se conservan."
LangString KEPT ${LANG_ARABIC} "سيُزال البرنامج، وتبقى ألعابك المحفوظة وإعداداتك وأوراقك."
LangString KIND ${LANG_ENGLISH} "Game record"
LangString KIND ${LANG_SPANISHINTERNATIONAL} "Archivo de partida"
LangString KIND ${LANG_ARABIC} "ملف لعبة"
LangString RUNNING ${LANG_ENGLISH} "The game is open. Close it, then try again."
LangString RUNNING ${LANG_SPANISHINTERNATIONAL} "El juego está abierto. Ciérralo y vuelve a intentarlo."
LangString RUNNING ${LANG_ARABIC} "اللعبة مفتوحة. أغلقها ثم أعد المحاولة."

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed FILE
  ${DoWhile} ${FileExists} "${FILE}"
    ClearErrors
    FileOpen $0 "${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDRETRY`
      Abort "$(RUNNING)"
    ${EndIf}
  ${Loop}
!macroend

; Only what an installer put there, and only beside the game's own program.
!macro RemoveProgram
  ${If} ${FileExists} "$INSTDIR\${PROGRAM}"
    !insertmacro WaitUntilClosed "$INSTDIR\${PROGRAM}"
    !insertmacro WaitUntilClosed "$INSTDIR\${CONSOLE}"
    Delete "$INSTDIR\${PROGRAM}"
    Delete "$INSTDIR\${CONSOLE}"
    Delete "$INSTDIR\NOTICES.txt"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
!macroend

Section
  !insertmacro RemoveProgram ; an older version's libraries must not mix with these
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${TITLE}.lnk" "$INSTDIR\${PROGRAM}"

  WriteRegStr HKCU "${KEY}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\${PROGRAM}"
  WriteRegStr HKCU "${KEY}" Publisher "${AUTHORS}"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1

  WriteRegStr HKCU "${CLASSES}\${SUFFIX}" "" "${RECORD}"
  WriteRegStr HKCU "${CLASSES}\${RECORD}" "" "$(KIND)"
  WriteRegStr HKCU "${CLASSES}\${RECORD}\DefaultIcon" "" "$INSTDIR\${PROGRAM}"
  WriteRegStr HKCU "${CLASSES}\${RECORD}\shell\open\command" "" '"$INSTDIR\${PROGRAM}" "%1"'
  ${NotifyShell_AssocChanged}
SectionEnd

; A player's files are in $LOCALAPPDATA\${NAME}, which this never touches.
Section Uninstall
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\${TITLE}.lnk"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${KEY}"
  DeleteRegKey HKCU "${CLASSES}\${RECORD}"
  DeleteRegKey HKCU "${CLASSES}\${SUFFIX}"
  ${NotifyShell_AssocChanged}
SectionEnd
