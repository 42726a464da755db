"""The solver's errors."""

NOT_A_POSITION = (
    "Only a position can be solved, and {given} is not one. Use Position.parse, or deal.position "
    "once the deal has a contract."
)
BAD_LAYOUT = (
    "Layout {number} cannot be solved. It needs hands of one length, no card twice, and a player "
    "on turn who may play each of the cards asked about."
)
NOT_A_LAYOUT = "A layout is four numbers, each the `mask` of a hand."
NOT_STARTED = (
    "The solver could not be started ({error}). It needs a 64-bit Python with the wasmtime "
    "package, or a browser with WebAssembly."
)
