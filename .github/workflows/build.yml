name: Build
on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The .deb installs on no older system than it was built on.
    container:
      image: python:3.14-bookworm # Debian 12
      options: --init # reaps the processes that tests kill
    env:
      LANG: C.UTF-8
    steps:
      - uses: actions/checkout@v7
      - run: bash .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.tar.xz

  windows:
    runs-on: windows-latest
    defaults:
      run:
        shell: pwsh
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version-file: .python-version
      - name: Make the screen large enough for the window
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
      - run: python packaging/bootstrap.py test -q
      - name: Install NSIS
        run: |
          choco install nsis --yes --no-progress
          Add-Content $env:GITHUB_PATH "${env:ProgramFiles(x86)}\NSIS"
      - run: python packaging/build.py
      - name: Install, self-test and uninstall
        run: |
          # Unlike a plain call, this waits for a windowed program and for all that it starts.
          function Invoke-Program($program, $arguments) {
            $process = Start-Process $program -ArgumentList $arguments -NoNewWindow -Wait -PassThru
            if ($process.ExitCode -ne 0) { throw "$program ended with $($process.ExitCode)" }
          }
          $folder = "$env:RUNNER_TEMP\psobp"
          # NSIS takes /D last, and without quotes.
          Invoke-Program (Get-Item dist\*-windows-setup.exe).FullName "/S /D=$folder"
          Invoke-Program "$folder\psobp.exe" '--version'
          Invoke-Program "$folder\psobp-desktop.exe" '--self-test'
          Invoke-Program "$folder\uninstall.exe" '/S'
          if (Test-Path $folder) { throw "The uninstaller left $folder" }
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          if-no-files-found: error
          path: |
            dist/*-windows-setup.exe
            dist/*-windows-portable.zip
