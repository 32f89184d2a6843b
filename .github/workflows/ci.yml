# Each step calls a script of ci/, which also runs by itself. docs/releasing.md has the secrets.
name: CI

on:
  pull_request:
  push:
    branches: [main]
    tags: ["v*"]
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.event_name }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  # Empty unless this run is to be released.
  RELEASE: ${{ github.ref_type == 'tag' && github.ref_name || github.event_name == 'schedule' && 'weekly' || '' }}
  # In a container the checkout belongs to another user.
  GIT_CONFIG_COUNT: 1
  GIT_CONFIG_KEY_0: safe.directory
  GIT_CONFIG_VALUE_0: "*"

jobs:
  preflight:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - &checkout
        uses: actions/checkout@v5
        with:
          persist-credentials: false
      - if: env.RELEASE
        run: ./run python ci/keystore.py
        env: &signing
          ANDROID_KEYSTORE_BASE64: ${{ env.RELEASE && secrets.ANDROID_KEYSTORE_BASE64 || '' }}
          GODOT_ANDROID_KEYSTORE_RELEASE_PATH: ${{ runner.temp }}/release.keystore
          GODOT_ANDROID_KEYSTORE_RELEASE_USER: ${{ env.RELEASE && secrets.ANDROID_KEY_ALIAS || 'throwaway' }}
          GODOT_ANDROID_KEYSTORE_RELEASE_PASSWORD: ${{ env.RELEASE && secrets.ANDROID_KEY_PASSWORD || 'throwaway' }}
      - if: env.RELEASE
        run: ./run python ci/release.py preflight "$RELEASE"
        env: *signing

  tests:
    needs: preflight
    runs-on: ubuntu-24.04
    container: &debian python:3.11-bookworm
    timeout-minutes: 45
    steps:
      - *checkout
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run

  training:
    needs: preflight
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - *checkout
      - run: ./run python ci/training.py

  msvc:
    needs: preflight
    runs-on: windows-2025
    timeout-minutes: 45
    steps:
      - *checkout
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python run test tests/determinism

  wheels:
    needs: preflight
    strategy:
      matrix:
        os: [ubuntu-22.04, windows-2025]
        python: ["3.11", "3.12", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - *checkout
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python run python ci/wheels.py
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.os }}-${{ matrix.python }}
          path: out/exports
          if-no-files-found: error

  exports:
    needs: preflight
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux, image: *debian }
          - { platform: windows, image: *debian }
          - { platform: web, image: *debian }
          # The runner itself has Android's SDK.
          - { platform: android, image: "" }
    runs-on: ubuntu-24.04
    container: ${{ matrix.image }}
    timeout-minutes: 60
    env:
      BALLORCS_ENGINE: official
    steps:
      - *checkout
      - if: matrix.platform == 'web'
        uses: mymindstorm/setup-emsdk@v14
        with:
          version: 4.0.20
      - if: matrix.platform == 'android'
        uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - if: matrix.platform == 'android'
        run: ./run python ci/keystore.py
        env: *signing
      - run: ./run python ci/toolchains.py ${{ matrix.platform }}
      - run: ./run pins ${{ matrix.platform }}
      - run: ./run python ci/exports.py ${{ matrix.platform }}
        env: *signing
      - uses: actions/upload-artifact@v4
        with:
          name: export-${{ matrix.platform }}
          path: out/exports
          if-no-files-found: error

  soak:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    needs: preflight
    runs-on: ubuntu-24.04
    container: *debian
    timeout-minutes: 120
    steps:
      - *checkout
      - run: ./run python ci/soak.py 600000 ${{ github.run_number }}
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: soak-failure
          path: out/playtest-*

  release:
    # The soak is skipped for a tag, which must not skip this too.
    if: ${{ !cancelled() && !failure() && (github.ref_type == 'tag' || github.event_name == 'schedule') }}
    needs: [preflight, tests, training, msvc, wheels, exports, soak]
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - *checkout
      - uses: actions/download-artifact@v5
        with:
          path: out/exports
          merge-multiple: true
      - run: ./run python ci/release.py publish "$RELEASE"
        env:
          GH_TOKEN: ${{ github.token }}
