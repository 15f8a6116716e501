// An Uno in simavr, wired as docs/play/console.md says. Time passes only when board.py asks.
//
//   reset                       restarts the chip, but not the display
//   run MILLISECONDS DOWN HEX   runs with the button up or down, and sends the bytes to the chip
//
// Each run is answered with the display's 32 cells, then the bytes from the chip, in hex.
// It exits, saying why, if the display is driven in a way that its datasheet forbids.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <simavr/avr_extint.h>
#include <simavr/avr_ioport.h>
#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>

enum { MEGAHERTZ = 16, DDRB = 0x24, PORTB = 0x25, DDRD = 0x2A, PORTD = 0x2B };
enum { RS = 4, E = 3 };                               // On port B: pins 12 and 11.
enum { D4 = 5, D5 = 4, D6 = 3, D7 = 2, BUTTON = 7 };  // On port D, whose bits are the pins.
enum { BYTE_CYCLES = MEGAHERTZ * 1000000 / 11520 };

static avr_t *avr;

static void require(int holds, const char *otherwise) {
  if (holds) return;
  fprintf(stderr, "%s\n", otherwise);
  exit(1);
}

static int bit(int address, int place) { return avr->data[address] >> place & 1; }

// ---- The HD44780

static struct {
  unsigned char cells[128], glyphs[64];
  int address, in_glyphs, four_bit, two_rows, on, half, high, enabled, changed;
  avr_cycle_count_t rose, busy_until;
} lcd;

static void execute(int rs, int value) {
  int microseconds = 37;
  if (rs) {
    if (lcd.in_glyphs) lcd.glyphs[lcd.address++ & 63] = value;
    else lcd.cells[lcd.address++ & 127] = value;
  } else if (value & 0xC0) {
    lcd.in_glyphs = !(value & 0x80);
    lcd.address = value & (lcd.in_glyphs ? 63 : 127);
  } else if (value & 0x20) {
    lcd.four_bit = !(value & 0x10);
    lcd.two_rows = value & 0x08;
  } else if ((value & 0xF8) == 0x08) {
    lcd.on = value & 0x04;
  } else if (value >= 1 && value <= 3) {
    if (value == 1) memset(lcd.cells, ' ', sizeof lcd.cells);
    lcd.address = lcd.in_glyphs = 0;
    microseconds = 1520;
  } else {
    require(value == 0x06, "The display got an instruction that is not modelled.");
  }
  lcd.changed = 1;
  lcd.busy_until = avr->cycle + microseconds * MEGAHERTZ;
}

static void on_enable(avr_irq_t *irq, uint32_t level, void *unused) {
  int fell = lcd.enabled && !level;
  if (level && !lcd.enabled) lcd.rose = avr->cycle;
  lcd.enabled = level;
  if (!fell) return;
  require(bit(DDRB, RS) && bit(DDRB, E) && bit(DDRD, D4) && bit(DDRD, D5) && bit(DDRD, D6) &&
              bit(DDRD, D7),
          "A pin of the display is not an output.");
  require(avr->cycle - lcd.rose >= MEGAHERTZ / 2, "The display's enable pulse was too short.");
  require(lcd.rose >= lcd.busy_until, "The display was written while busy.");
  int nibble = bit(PORTD, D4) | bit(PORTD, D5) << 1 | bit(PORTD, D6) << 2 | bit(PORTD, D7) << 3;
  if (!lcd.four_bit) execute(bit(PORTB, RS), nibble << 4);
  else if ((lcd.half = !lcd.half)) lcd.high = nibble;
  else execute(bit(PORTB, RS), lcd.high << 4 | nibble);
}

static int visible(int row, int column) {
  static const unsigned char blank[8];
  int code = lcd.cells[row * 64 + column];
  if (!lcd.on || (row && !lcd.two_rows)) return ' ';
  return code < 8 && !memcmp(lcd.glyphs + code * 8, blank, 8) ? ' ' : code;
}

// ---- The port and the button

static unsigned char incoming[1 << 16], outgoing[1 << 16];
static unsigned short received, delivered, sent;

static void on_byte(avr_irq_t *irq, uint32_t value, void *unused) { outgoing[sent++] = value; }

// At the speed of the wire, so a sketch that dawdles loses bytes as it would on a real board.
static avr_cycle_count_t deliver(avr_t *chip, avr_cycle_count_t when, void *unused) {
  avr_raise_irq(avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_INPUT),
                incoming[delivered++]);
  return delivered == received ? 0 : when + BYTE_CYCLES;
}

static void set_button(int down) {
  avr_ioport_external_t ground = {.name = 'D', .mask = down << BUTTON, .value = 0};
  avr_ioctl(avr, AVR_IOCTL_IOPORT_SET_EXTERNAL('D'), &ground);
  // Let go, the pin is high only if the sketch pulls it up.
  avr_raise_irq(avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ('D'), BUTTON),
                !down && bit(PORTD, BUTTON));
}

static void skip_sleep(avr_t *chip, avr_cycle_count_t cycles) {}

static void restart(void) {
  avr_reset(avr);
  // Otherwise simavr polls pins 2 and 3 on every cycle that they are low, and crawls.
  for (int i = 0; i < 2; i++) avr_extint_set_strict_lvl_trig(avr, i, 0);
}

int main(int count, char **arguments) {
  FILE *answers = fdopen(dup(1), "w");
  require(freopen("/dev/null", "w", stdout) != NULL, "Cannot silence simavr.");
  static elf_firmware_t firmware;
  require(count == 2 && !elf_read_firmware(arguments[1], &firmware), "Cannot read the firmware.");
  avr = avr_make_mcu_by_name("atmega328p");
  avr_init(avr);
  firmware.frequency = MEGAHERTZ * 1000000;
  avr_load_firmware(avr, &firmware);
  restart();
  avr->sleep = skip_sleep;
  uint32_t no_flags = 0;
  avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &no_flags);
  avr_irq_t *output = avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_OUTPUT);
  avr_irq_register_notify(output, on_byte, 0);
  avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ('B'), E), on_enable, 0);
  lcd.busy_until = 40000 * MEGAHERTZ;

  static char line[1 << 14];
  unsigned char screen[32];
  memset(screen, ' ', sizeof screen);
  avr_cycle_count_t until = 0;
  while (fgets(line, sizeof line, stdin)) {
    int milliseconds, down, at;
    if (sscanf(line, "run %d %d %n", &milliseconds, &down, &at) != 2) {
      restart();
      until = avr->cycle;
      lcd.busy_until = lcd.enabled = delivered = received = 0;
      continue;
    }
    int quiet = delivered == received;
    for (; sscanf(line + at, "%2hhx", incoming + received) == 1; at += 2) received++;
    if (quiet && delivered != received) avr_cycle_timer_register(avr, BYTE_CYCLES, deliver, 0);
    set_button(down);
    until += (avr_cycle_count_t)milliseconds * 1000 * MEGAHERTZ;
    while (avr->cycle < until) {
      int state = avr_run(avr);
      require(state != cpu_Crashed && state != cpu_Done, "The sketch crashed.");
      // The sketch sleeps only when it has finished drawing, so no half-drawn screen is reported.
      if (state == cpu_Sleeping && lcd.changed) {
        for (int cell = 0; cell < 32; cell++) screen[cell] = visible(cell / 16, cell % 16);
        lcd.changed = 0;
      }
    }
    for (int cell = 0; cell < 32; cell++) fprintf(answers, "%02x", screen[cell]);
    for (int i = 0; i < sent; i++) fprintf(answers, "%02x", outgoing[i]);
    sent = 0;
    fputc('\n', answers);
    fflush(answers);
  }
}
