# shellcheck shell=bash
# Bash completion for outflank. Commands and options come from --help, so they are never out of date.

_outflank() {
  local word=${COMP_WORDS[COMP_CWORD]} given choices help
  local -a command=("${COMP_WORDS[0]}")
  local -r list_commands='/^Subcommands:/,$ s/^  \([a-z]\{1,\}\) .*/\1/p'

  help=$("${command[@]}" --help 2>/dev/null)
  for given in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    sed -n "$list_commands" <<<"$help" | grep -qxF -- "$given" || continue
    command+=("$given")
    help=$("${command[@]}" --help 2>/dev/null)
  done

  case ${COMP_WORDS[COMP_CWORD - 1]} in
    --rules) choices='othello reversi cascade' ;;
    --cpu) choices='scalar avx2 avx512 neon' ;;
    --to) choices='transcript obf ggf pgn sgf wthor json svg' ;;
    --black | --white | --blue | --red) [[ ${command[1]} != play ]] || choices='human engine' ;;
    --*) [[ $word != -* ]] || choices=$(grep -oE -- '--[a-z][a-z-]*' <<<"$help") ;;
    *)
      choices=$(sed -n "$list_commands" <<<"$help")
      [[ $word != -* ]] || choices=$(grep -oE -- '--[a-z][a-z-]*' <<<"$help")
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "${choices-}" -- "$word" | sort -u)
}

complete -o default -F _outflank outflank
