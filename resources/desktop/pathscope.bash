# shellcheck shell=bash
# The words come from the program's own help, so they are never out of date.
_pathscope() {
    local program=${COMP_WORDS[0]} word=${COMP_WORDS[COMP_CWORD]} choices=
    case $COMP_CWORD:${COMP_WORDS[COMP_CWORD - 1]}:$word in
    1:*) choices=$("$program" --help | grep -oE '^  [a-z][a-z-]+|--[a-z]+') ;;
    *:-a:* | *:--algorithm:*) choices=$("$program" algorithms 2>/dev/null | grep -oE '^[[:alnum:]_-]+') ;;
    *:--kind:*) choices=$("$program" plot --help | sed -n 's/.*--kind NAME REQUIRED//p' | tr -d ,) ;;
    *:*:-*) choices=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE -- '--[a-z-]+' | sort -u) ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _pathscope pathscope
