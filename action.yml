name: Proofboard
description: Run the Ink and RiveScript conformance suites on your implementation, and fail on a change from the baseline
inputs:
  drivers:
    description: The names of the drivers to run, separated by spaces. Your own are in ./drivers
    required: true
  baseline:
    description: The file of known failures. Without one, any failure fails the step
    default: ""
  out:
    description: The folder for the site and results.json
    default: out
  args:
    description: Further flags, separated by spaces, such as --cases my-cases --junit junit.xml
    default: ""
outputs:
  passed:
    description: The one-line result, such as "130/136 passed"
    value: ${{ steps.run.outputs.passed }}
runs:
  using: composite
  steps:
    # setup-go changes the Go of every later step. The caller's own, from 1.21 on, fetches the one that we need instead.
    - id: go
      shell: bash
      run: |
        version=$(cd "$RUNNER_TEMP" && go version 2>/dev/null) || true
        if [[ ! $version =~ go(1\.([0-9]+)(\.[0-9]+)?) ]]; then
          echo "install=true" >>"$GITHUB_OUTPUT"
        elif ((BASH_REMATCH[2] < 21)); then
          printf 'install=true\nrestore=%s\n' "${BASH_REMATCH[1]}" >>"$GITHUB_OUTPUT"
        fi
    - if: steps.go.outputs.install
      uses: actions/setup-go@v7
      with:
        go-version: "1.26"
        cache: false
    - id: build
      shell: bash
      run: |
        GOTOOLCHAIN=auto GOWORK=off GOOS='' GOARCH='' \
          go -C "$GITHUB_ACTION_PATH" build -o "$RUNNER_TEMP/proofboard-bin/" ./cmd/proofboard
    - if: steps.go.outputs.restore
      uses: actions/setup-go@v7
      with:
        go-version: ${{ steps.go.outputs.restore }}
        cache: false
    # Installs are named by a hash of their own, so restoring an older cache is safe.
    - uses: actions/cache@v6
      with:
        path: ${{ runner.temp }}/proofboard-cache
        key: proofboard-${{ runner.os }}-${{ runner.arch }}-${{ github.job }}-${{ github.sha }}
        restore-keys: proofboard-${{ runner.os }}-${{ runner.arch }}-${{ github.job }}-
    - id: run
      shell: bash
      env:
        PROOFBOARD_DRIVERS: ${{ inputs.drivers }}
        PROOFBOARD_BASELINE: ${{ inputs.baseline }}
        PROOFBOARD_OUT: ${{ inputs.out }}
        PROOFBOARD_ARGS: ${{ inputs.args }}
      run: |
        read -r -d '' -a words <<<"$PROOFBOARD_ARGS $PROOFBOARD_DRIVERS" || true
        status=0
        passed=$(PROOFBOARD_CACHE="$RUNNER_TEMP/proofboard-cache" "$RUNNER_TEMP/proofboard-bin/proofboard" \
          --out "$PROOFBOARD_OUT" --baseline "$PROOFBOARD_BASELINE" "${words[@]}") || status=$?
        echo "passed=$passed" | tee -a "$GITHUB_OUTPUT"
        exit "$status"
