name: spadespec
description: Hold a Spades engine to a ruleset and to a team's own scenarios, with a job summary and annotations.
branding: {icon: check-circle, color: green}

inputs:
  command:
    description: The command that starts the adapter. Leave it out if spadespec.toml names the engine.
  ruleset:
    description: A shipped ruleset or a YAML file.
  features:
    description: A feature file or a folder of them, to run as well as the shipped suite.
  known-failures:
    description: The file of findings that are let through.
  args:
    description: Any other options of `spadespec check`.
  working-directory:
    description: Where to run.
    default: .

runs:
  using: composite
  steps:
    - name: Install spadespec
      shell: bash
      run: python -m pip install --quiet "$GITHUB_ACTION_PATH"
    - name: Check the engine
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      # Inputs go through the environment, so that none is ever part of the script.
      env:
        ADAPTER: ${{ inputs.command }}
        RULESET: ${{ inputs.ruleset }}
        FEATURES: ${{ inputs.features }}
        KNOWN_FAILURES: ${{ inputs.known-failures }}
        ARGS: ${{ inputs.args }}
      run: |
        words() { python -c 'import shlex, sys; print(*shlex.split(sys.argv[1]), sep="\0", end="\0" * bool(sys.argv[1].strip()))' "$1"; }
        options=(--format github --report "markdown=$RUNNER_TEMP/spadespec.md")
        [ -z "$RULESET" ] || options+=(--ruleset "$RULESET")
        [ -z "$KNOWN_FAILURES" ] || options+=(--known-failures "$KNOWN_FAILURES")
        while IFS= read -r -d '' word; do options+=("$word"); done < <(words "$ARGS")
        [ -z "$ADAPTER" ] || options+=(--)
        while IFS= read -r -d '' word; do options+=("$word"); done < <(words "$ADAPTER")
        status=0
        check() {
          python -m spades_conformance check "$@" "${options[@]}" || status=$?
          cat "$RUNNER_TEMP/spadespec.md" >> "$GITHUB_STEP_SUMMARY"
        }
        check
        [ -z "$FEATURES" ] || check --features "$FEATURES"
        exit "$status"
