name: Packages

on:
  push:
    branches: [main]
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm run build
      - run: node node_modules/electron/install.js

      - name: Let Chromium's sandbox start
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Play a night in real Electron
        run: ${{ runner.os == 'Linux' && 'xvfb-run' || '' }} npx playwright test real-electron
        env:
          EMBERWATCH_NEEDS_ELECTRON: 1

      - run: npm run package -- "-c.extraMetadata.homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - uses: actions/upload-artifact@v4
        with:
          name: emberwatch-${{ runner.os }}
          path: dist/Emberwatch-*
          if-no-files-found: error
