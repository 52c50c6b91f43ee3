# shellcheck shell=bash
# Sourced by ./dev: the formatters and linters.

# Sorts the files and folders given, or else the whole checkout, into cpp, js, python, scripts and workflows.
sort_files() {
  local file
  cpp=() js=() python=() scripts=() workflows=()
  while IFS= read -r -d '' file; do
    [[ -f $file ]] || continue
    case $file in
      *.cpp | *.hpp) cpp+=("$file") ;;
      *.js | *.mjs | *.ts) js+=("$file") ;;
      *.py) python+=("$file") ;;
      .github/workflows/*) workflows+=("$file") ;;
      *) if [[ $file == *.sh || $(head -c 64 "$file" | tr -d '\0') == '#!'*bash* ]]; then scripts+=("$file"); fi ;;
    esac
  done < <(git ls-files -z --cached --others --exclude-standard --deduplicate -- "$@")
  ((${#cpp[@]} + ${#js[@]} + ${#python[@]} + ${#scripts[@]} + ${#workflows[@]} > 0)) || fail "no source file to check in: ${*:-$PWD}"
  ((${#js[@]} == 0)) || install_node_modules
}

format() {
  sort_files "$@"
  ((${#cpp[@]} == 0)) || clang-format -i "${cpp[@]}"
  ((${#js[@]} == 0)) || node_modules/.bin/prettier --write --log-level warn "${js[@]}"
}

# Runs one linter and carries on, so that a single run reports everything.
check() {
  echo "lint: $1"
  "${@:2}" || failed+=("$1")
}

lint() {
  local failed=() ruff=${SANDTABLE_CACHE:?}/ruff-0.16.9 tidy=$SANDTABLE_CACHE/clang-tools-22.1.0
  sort_files "$@"
  if ((${#js[@]} > 0)); then
    check prettier node_modules/.bin/prettier --check --log-level warn "${js[@]}"
    check eslint node_modules/.bin/eslint --max-warnings 0 --no-warn-ignored "${js[@]}"
    check "tsc (Node.js)" node_modules/.bin/tsc --project .
    check "tsc (page)" node_modules/.bin/tsc --project shell/page
  fi
  if ((${#python[@]} > 0)); then
    provide "$ruff" conda_create "$ruff" ruff=0.16.9
    check ruff "$ruff/bin/ruff" check --no-cache --quiet "${python[@]}"
  fi
  ((${#scripts[@]} == 0)) || check shellcheck shellcheck "${scripts[@]}"
  ((${#workflows[@]} == 0)) || check actionlint actionlint "${workflows[@]}"
  if ((${#cpp[@]} > 0)); then
    check clang-format clang-format --dry-run --Werror "${cpp[@]}"
    # Only configured, for their compiler flags: between them these two presets have every source file.
    refresh fuzz >/dev/null
    refresh web-debug >/dev/null
    # Newer than the compiler: from version 22 it skips the system's headers, which makes it three times as quick.
    provide "$tidy" conda_create "$tidy" clang-tools=22.1.0 libclang13=22
    check clang-tidy node .ci/tidy.js "$tidy/bin/clang-tidy" "${cpp[@]}"
  fi
  ((${#failed[@]} == 0)) || { echo "lint: findings from ${failed[*]}" >&2 && exit 1; }
}

refresh() {
  configure "$1"
  ninja -C "build/$1" build.ninja
}
