// Where the values that an instruction reads come from: the last writes on each way that leads to it.

const FALLS_THROUGH = new Set(["next", "branch", "call"]);
const COLOURS = 8;

/** The instruction's registers by number, each with a colour, its name as written, and the origins of its value. */
export function traceRegisters(model, instruction) {
  const written = registerWords(model, instruction).filter((word) => word.register !== undefined);
  const results = instruction.writes.filter((register) => !model.flags.includes(register));
  const numbers = new Set([...written.map((word) => word.register), ...instruction.reads, ...results]);
  const trace = new Map();
  for (const register of numbers) {
    const name = written.find((word) => word.register === register)?.text ?? model.registerNames[register];
    const isRead = instruction.reads.includes(register);
    const origins = isRead ? originsOf(model, instruction, register) : [];
    trace.set(register, { name, colour: trace.size % COLOURS, isRead, origins });
  }
  return trace;
}

/** An instruction's operands in pieces, of which the names of registers carry their number. */
export function registerWords(model, instruction) {
  const { text, reads, writes } = instruction;
  const operands = text.slice(text.search(/\s|$/));
  return operands.split(/(%?[\w$@]+)/).map((piece) => {
    const register = model.registers.get(piece.replace("%", "").toLowerCase());
    return { text: piece, register: reads.includes(register) || writes.includes(register) ? register : undefined };
  });
}

/** Each origin is `{instruction, isCarried, isFurtherResult}`; a value from before the function has no instruction. */
function originsOf(model, reader, register) {
  const origins = new Map();
  const seen = new Set();
  const ways = [[reader], []]; // those that have not gone round a loop are followed first
  for (const [lap, pending] of ways.entries()) {
    while (pending.length) {
      const later = pending.pop();
      if (seen.has(later)) continue;
      seen.add(later);
      if (later.index === reader.owner.start) origins.set(null, { instruction: null, isCarried: false });
      for (const earlier of predecessors(model, later)) {
        const isCarried = lap > 0 || (closesLoop(earlier, later, reader));
        if (!sets(model, earlier, register)) ways[Number(isCarried)].push(earlier);
        else if (!origins.has(earlier)) {
          const isFurtherResult = !earlier.writes.includes(register) && model.furtherResults.includes(register);
          const isInLoop = earlier.loops.some((loop) => reader.loops.includes(loop));
          origins.set(earlier, { instruction: earlier, isCarried: isCarried && isInLoop, isFurtherResult });
        }
      }
    }
  }
  return [...origins.values()].sort((a, b) => (a.instruction?.index ?? -1) - (b.instruction?.index ?? -1));
}

/** A call that is followed sets nothing itself, since its callee's instructions are there to do so. */
function sets(model, instruction, register) {
  if (instruction.writes.includes(register)) return true;
  const isFollowed = model.instructions[instruction.index + 1]?.depth > (instruction.depth ?? 0);
  return instruction.flow === "call" && !isFollowed && [...model.results, ...model.furtherResults].includes(register);
}

/** Whether the step from one to the other begins a new iteration of a loop that the reader is in. */
function closesLoop(from, to, reader) {
  return reader.loops.some((loop) => loop.path[0] === to.index && from.loops.includes(loop));
}

function predecessors(model, instruction) {
  const { owner, index } = instruction;
  owner.jumps ??= jumpsByTarget(model, owner);
  const before = index > owner.start ? model.instructions[index - 1] : null;
  if (instruction.depth) return [before]; // a callee is listed in the order in which it runs
  const own = before?.depth ? model.instructions.findLast((each) => each.index < index && !each.depth) : before;
  return [...(owner.jumps.get(index) ?? []), ...(FALLS_THROUGH.has(own?.flow) ? [before] : [])];
}

function jumpsByTarget(model, owner) {
  const jumps = new Map();
  for (const each of model.instructions.slice(owner.start, owner.stop)) {
    if (each.target === null || each.flow === "call") continue;
    if (!jumps.has(each.target)) jumps.set(each.target, []);
    jumps.get(each.target).push(each);
  }
  return jumps;
}
