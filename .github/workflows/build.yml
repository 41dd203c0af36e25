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
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: bash .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: |
            dist/*.deb
            dist/*.tar.xz

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python packaging/bootstrap.py test tests/engine
      - run: choco install innosetup --no-progress
      - run: python packaging/build.py
      - name: Install for this user, then self-test
        shell: pwsh
        run: |
          $folder = "$env:RUNNER_TEMP\psobp"
          Start-Process (Get-Item dist\*-setup.exe) -ArgumentList '/VERYSILENT', "/DIR=$folder" -Wait
          & "$folder\psobp.exe" --version
          $test = Start-Process "$folder\psobp-desktop.exe" -ArgumentList '--self-test' -Wait -PassThru
          exit $test.ExitCode
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist/*-setup.exe
