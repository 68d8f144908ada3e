// rp2040js cannot write its flash. This stands in for the boot ROM's flash routines, and charges
// their time. MicroPython has turned interrupts off before it calls them.
const SECTOR = 4096;
const PAGE = 256;
const PAGE_NANOS = 400e3;
const RAM_START = 0x20000000;
const ROM_TABLE_POINTER = 0x14;
const BKPT = 0xbe00;
const BX_LR = 0x4770;

export function hookFlash(chip, board) {
  const { mcu } = chip;

  // Half is written at once and half at the end, so a power cut leaves a torn write.
  function write(offset, bytes, nanos) {
    const store = (part) => {
      for (const flash of [board.flash, mcu.flash]) flash.set(part, offset);
    };
    board.log('flash', nanos);
    store(bytes.subarray(0, bytes.length / 2));
    chip.clock.createAlarm(() => store(bytes)).schedule(nanos);
    chip.stall(nanos);
  }

  function erase(offset, count) {
    write(offset, new Uint8Array(count).fill(0xff), (count / SECTOR) * board.eraseNanos);
  }

  function program(offset, source, count) {
    if (offset % PAGE || count % PAGE)
      throw new Error('the flash is programmed only by whole pages');
    const data = mcu.sram.subarray(source - RAM_START, source - RAM_START + count);
    const bytes = data.map((byte, index) => byte & mcu.flash[offset + index]);
    write(offset, bytes, (count / PAGE) * PAGE_NANOS);
  }

  const nothing = () => {};
  const routines = { RE: erase, RP: program, IF: nothing, EX: nothing, FC: nothing, CX: nothing };
  const handlers = [];
  const rom = new Uint16Array(mcu.bootrom.buffer);
  for (let entry = rom[ROM_TABLE_POINTER / 2] / 2; rom[entry]; entry += 2) {
    const routine = routines[String.fromCharCode(rom[entry] & 0xff, rom[entry] >> 8)];
    if (routine) rom.set([BKPT | handlers.push(routine), BX_LR], rom[entry + 1] >> 1);
  }
  mcu.onBreak = (code) => {
    if (!handlers[code - 1]) throw new Error(`the chip halted at 0x${mcu.core.PC.toString(16)}`);
    handlers[code - 1](...mcu.core.registers);
  };
}
