// What the assembly files share. In Go's assembly the result is the last operand,
// and the others are reversed too: VSUBPS b, a, c is c = a - b.

#include "go_asm.h"
#include "textflag.h"

// Comparisons for VCMPPS. Each is false for NaN, as in Go.
#define LESS $0x11
#define AT_MOST $0x12
#define GREATER $0x1e

// UP makes VROUNDPS round as math.Ceil does.
#define UP $10

// SPREAD fills a vector with a 32-bit constant or register. It uses AX.
#define SPREAD(value, x, y) \
	MOVL         value, AX; \
	VMOVD        AX, x;     \
	VPBROADCASTD x, y

// COUNT fills a vector with 0 to 7. It uses AX.
#define COUNT(x, y) \
	MOVQ      $0x0706050403020100, AX; \
	VMOVQ     AX, x;                   \
	VPMOVZXBD x, y

// IN_ROW is polygon.inRow for one of the values, in every lane.
#define IN_ROW(p, value, row, scratch, result) \
	VBROADCASTSS (polygon_down+value)(p), result;    \
	VBROADCASTSS (polygon_origin+value)(p), scratch; \
	VMULPS       row, result, result;                \
	VADDPS       scratch, result, result
