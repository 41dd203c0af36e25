; A per-user installer: it needs no administrator rights. build.py supplies Version.
[Setup]
AppId=PSO-BP Desktop
AppName=PSO-BP Desktop
AppVersion={#Version}
PrivilegesRequired=lowest
DefaultDirName={autopf}\PSO-BP Desktop
DisableProgramGroupPage=yes
ChangesAssociations=yes
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
OutputDir=..\dist
OutputBaseFilename=psobp-{#Version}-setup
SetupIconFile=..\resources\icons\icon.ico
UninstallDisplayIcon={app}\psobp-desktop.exe
SolidCompression=yes

[InstallDelete]
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "..\dist\psobp\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\PSO-BP Desktop"; Filename: "{app}\psobp-desktop.exe"

[Registry]
Root: HKA; Subkey: "Software\Classes\.psobp"; ValueType: string; ValueData: "PSOBP.File"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\.psobproj"; ValueType: string; ValueData: "PSOBP.File"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\PSOBP.File"; ValueType: string; ValueData: "PSO-BP file"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\PSOBP.File\DefaultIcon"; ValueType: string; ValueData: "{app}\psobp-desktop.exe,0"
Root: HKA; Subkey: "Software\Classes\PSOBP.File\shell\open\command"; ValueType: string; ValueData: """{app}\psobp-desktop.exe"" ""%1"""

[Run]
Filename: "{app}\psobp-desktop.exe"; Description: "Start PSO-BP Desktop"; Flags: postinstall nowait skipifsilent
