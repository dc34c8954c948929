# Completion for roundhouse-cli. Commands, flags, games, options and bots all come from the program.
# shellcheck shell=bash

# Runs the program that is being completed, in English.
_roundhouse_cli_ask() {
    LC_ALL=C "${COMP_WORDS[0]/#\~/$HOME}" "$@" 2>/dev/null
}

# _roundhouse_cli_offer WORDS TYPED [PREFIX]
_roundhouse_cli_offer() {
    local word
    for word in $1; do
        [[ $word == "$2"* ]] && COMPREPLY+=("${3-}$word")
    done
    [[ ${COMPREPLY[0]-} == *[=:] ]] && compopt -o nospace 2>/dev/null
    return 0
}

# _roundhouse_cli_files TYPED [PATTERN]
_roundhouse_cli_files() {
    compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen -o plusdirs -f -X "!${2-*}" -- "$1")
}

# What “games” says of one game.
_roundhouse_cli_game() {
    _roundhouse_cli_ask games "$1"
}

# _roundhouse_cli_setting GAME TYPED
_roundhouse_cli_setting() {
    local about words
    about=$(_roundhouse_cli_game "$1")
    case $2 in
    level=*) words=$(sed -n '/^  Bots:/,$ { /^  Bots:/d; s/.*: //p; }' <<<"$about") ;;
    *=*) words=$(grep -F -e "--set ${2%%=*}=" <<<"$about" | sed -n 's/.*(\(.*,.*\))$/\1/p') ;;
    *) words=$(sed -n 's/^  --set \([^=]*=\).*/\1/p' <<<"$about") ;;
    esac
    _roundhouse_cli_offer "${words//,/}" "${2#*=}"
}

# _roundhouse_cli_bot GAME TYPED
_roundhouse_cli_bot() {
    local words list=${2#*=}
    local name=${list##*,}
    words=$(_roundhouse_cli_game "$1" | sed -n 's/^  Bots: //p')
    _roundhouse_cli_offer "${words//,/} exec:" "$name" "${list%"$name"}"
}

_roundhouse_cli() {
    local -a words=() operands=() wanted=()
    local help typed flag='' i
    COMPREPLY=()

    # Bash splits words at “=”. Join them again, except after a flag.
    for ((i = 1; i <= COMP_CWORD; i++)); do
        if [[ ${COMP_WORDS[i]} == = && ${COMP_WORDS[i - 1]} == --* ]]; then
            words+=("")
        elif ((i > 1)) && [[ ${COMP_WORDS[i]} == = || ${COMP_WORDS[i - 1]} == = ]]; then
            words[-1]+=${COMP_WORDS[i]}
        else
            words+=("${COMP_WORDS[i]}")
        fi
    done
    typed=${words[-1]}

    if ((${#words[@]} == 1)); then
        help=$(_roundhouse_cli_ask --help | sed -n 's/^  \([a-z][a-z-]*\) .*/\1/p')
        [[ $typed == -* ]] && help='--help --version'
        _roundhouse_cli_offer "$help" "$typed"
        return
    fi

    help=$(_roundhouse_cli_ask "${words[0]}" --help)
    for ((i = 1; i < ${#words[@]} - 1; i++)); do
        if [[ $flag ]]; then
            flag=
        elif [[ ${words[i]} != -?* ]]; then
            operands+=("${words[i]}")
        elif [[ ${words[i]} == -o || $help == *" ${words[i]}="* ]]; then
            flag=${words[i]}
        fi
    done

    case $flag in
    --set) _roundhouse_cli_setting "${operands[0]-}" "$typed" ;;
    --bot) _roundhouse_cli_bot "${operands[0]-}" "$typed" ;;
    --seed) [[ ${words[0]} == play && $typed ]] && _roundhouse_cli_offer system "$typed" ;;
    --content | --save | --output | -o) _roundhouse_cli_files "$typed" ;;
    esac
    [[ $flag ]] && return

    read -ra wanted < <(sed -n '2s/^[^]]*\]//p' <<<"$help" | tr -d '[]')
    [[ $typed == -* ]] && wanted=()
    case ${#operands[@]}:${wanted[${#operands[@]}]-} in
    *:GAME) _roundhouse_cli_offer "$(_roundhouse_cli_ask games | grep -o '^[a-z-]*')" "$typed" ;;
    0:FILE) _roundhouse_cli_files "$typed" '*.roundhouse' ;;
    *:FILE) _roundhouse_cli_files "$typed" ;;
    *) _roundhouse_cli_offer "$(sed -n 's/^  \(-., \)\?\(--[a-z-]*\).*/\2/p' <<<"$help")" "$typed" ;;
    esac
}

complete -F _roundhouse_cli roundhouse-cli
