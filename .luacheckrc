std = "lua54"
max_line_length = 120
-- What a script defines, and what it is given.
globals = {"setup", "step", "unseen", "invariants", "facts"}
read_globals = {"rules", "decks", "pile", "roll", "draw", "choose", "choose_together", "finish", "ruling", "say"}
files["**/*.d.lua"] = {allow_defined = true, globals = read_globals, unused = false, unused_args = false, ignore = {"131"}}
