# Writes one page's blocks of `language` as source files in the directory `out`. compile-samples states the rules.

function located(number, text) { return "#line " number " \"" FILENAME "\"\n" text "\n" }

function at_file_scope(text) {
    if (text ~ /^(#|(typedef|static|extern|enum) |(struct|class) [A-Za-z_0-9]+ [{:])/) return 1
    return text ~ /^[A-Za-z_][A-Za-z_0-9:]*[ *&]+([A-Za-z_0-9:]+[ *&]+)*[A-Za-z_0-9]+\(/ && text !~ /;/
}

function add_fragment(    i, global) {
    statements = statements "{\n"
    closers = closers "}"
    for (i = 1; i <= count; i++) {
        if (lines[i] ~ /^[A-Za-z_#]/) global = at_file_scope(lines[i])
        if (global) definitions = definitions located(first + i, lines[i])
        else statements = statements located(first + i, lines[i])
    }
}

function write_program(    i, file) {
    file = out "/program_" first "." language
    for (i = 1; i <= count; i++) printf "%s", located(first + i, lines[i]) >file
    close(file)
}

{ sub(/\r$/, "") }

inside && /^ *```/ {
    inside = 0
    if (whole) write_program()
    else add_fragment()
    next
}
inside {
    lines[++count] = substr($0, indent + 1)
    if ($0 ~ /int main\(/) whole = 1
    next
}
$0 ~ "^ *```" language " *$" {
    inside = 1
    whole = count = 0
    first = NR
    indent = index($0, "`") - 1
}
/^ *<!-- given:.*-->/ {
    sub(/^ *<!-- given:/, "")
    sub(/-->.*/, "")
    definitions = definitions located(NR, $0)
}

END {
    if (inside) {
        print FILENAME ":" first ": the block never ends" >"/dev/stderr"
        exit 1
    }
    if (closers) {
        printf "#include \"context.h\"\n%sSAMPLE_FUNCTION {\n%s%s}\n", definitions, statements, closers \
            >(out "/fragments." language)
    }
}
