; Installs the folder SOURCE for one user, so it needs no administrator.
Unicode true
Target amd64-unicode
RequestExecutionLevel user
SetCompressor /SOLID lzma
ManifestDPIAware true

Name "Rebalance Lab"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Rebalance Lab"

!define PROGRAM "$INSTDIR\Rebalance Lab.exe"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\RebalanceLab"
!define SCHEME "Software\Classes\rebalance-lab"

!include MUI2.nsh
!define MUI_ICON rebalance-lab.ico
!define MUI_UNICON rebalance-lab.ico
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Korean

Section
    SetOutPath $INSTDIR
    File /r "${SOURCE}\*"
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    ; The folder that the program starts in is where it offers to save.
    SetOutPath $DOCUMENTS
    CreateShortcut "$SMPROGRAMS\Rebalance Lab.lnk" "${PROGRAM}"

    WriteRegStr HKCU "${SCHEME}" "" "URL:Rebalance Lab"
    WriteRegStr HKCU "${SCHEME}" "URL Protocol" ""
    WriteRegStr HKCU "${SCHEME}\shell\open\command" "" '"${PROGRAM}" "%1"'

    WriteRegStr HKCU "${ENTRY}" DisplayName "Rebalance Lab"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\Uninstall.exe"'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
    ; It names each installed file, so that a scenario that somebody saved among them stays.
    !include "${REMOVALS}"
    Delete "$INSTDIR\Uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Rebalance Lab.lnk"
    DeleteRegKey HKCU "${SCHEME}"
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
