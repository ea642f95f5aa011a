# Takes out of preprocessed C what only the editor needs: the fields' help, and the stages' debug drawing.
s/\.(help|shown_when) =(\s*"([^"\\]|\\.)*")+/.$1 = 0/g;
s/\.draw = \w+/.draw = 0/g;
# What the library keeps out of line is rare, so it is built for size even in a file that is built for speed.
s/__attribute__\(\(noinline\)\)/__attribute__((noinline, minsize))/g;
# The package has no way to start a recording, so the branches that would add to one go too.
s/\bworld->recording\b(?=\s*\))/0/g;
