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
    - uses: actions/setup-go@v7
      with:
        go-version: "1.26"
        cache: false
    - id: build
      shell: bash
      run: |
        go -C "$GITHUB_ACTION_PATH" build -o "$RUNNER_TEMP/proofboard-bin/" ./cmd/proofboard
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
