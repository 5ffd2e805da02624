//go:build !purego

#include "vector_amd64.h"

// The second step of texturing: from fetches to pixels. SI is the fetch, and these
// are constant. All but the last say from which byte VPSHUFB takes each byte.
#define BY_CHANNEL Y10 // two pairs of texels, with each channel's left and right together
#define FIRST_TWO Y11  // the low half of lanes 0 and 1, for each channel of their pixels
#define LAST_TWO Y12   // and of lanes 2 and 3
#define SIXTEEN Y13    // in each 16 bits

DATA shuffles<>+0(SB)/8, $0x0703060205010400
DATA shuffles<>+8(SB)/8, $0x0f0b0e0a0d090c08
DATA shuffles<>+16(SB)/8, $0x0100010001000100
DATA shuffles<>+24(SB)/8, $0x0504050405040504
DATA shuffles<>+32(SB)/8, $0x0908090809080908
DATA shuffles<>+40(SB)/8, $0x0d0c0d0c0d0c0d0c
GLOBL shuffles<>(SB), RODATA|NOPTR, $48

#define CONSTANTS \
	VBROADCASTI128 shuffles<>+0(SB), BY_CHANNEL; \
	VBROADCASTI128 shuffles<>+16(SB), FIRST_TWO; \
	VBROADCASTI128 shuffles<>+32(SB), LAST_TWO;  \
	SPREAD($0x00100010, X13, SIXTEEN)

// PAIRS loads one pixel's upper and lower pairs of texels all across two vectors.
// Plain loads are as quick as a gather, and on some processors much quicker.
#define PAIRS(lane, upper, lower) \
	MOVQ         (fetch_texels+8*lane)(SI), AX; \
	MOVL         (fetch_upper+4*lane)(SI), BX;  \
	MOVL         (fetch_lower+4*lane)(SI), DX;  \
	VPBROADCASTQ (AX)(BX*4), upper;             \
	VPBROADCASTQ (AX)(DX*4), lower

// ADD_PAIRS puts another pixel's pairs in a quarter of those vectors.
#define ADD_PAIRS(lane, quarter, upper, lower) \
	PAIRS(lane, Y4, Y5);                  \
	VPBLENDD $quarter, Y4, upper, upper;  \
	VPBLENDD $quarter, Y5, lower, lower

// FOUR_PIXELS is bilinear for two neighbours and the two that are four to their
// right. It leaves 16 bits for each channel in upper.
#define FOUR_PIXELS(lane, which, upper, lower) \
	PAIRS(lane, upper, lower);               \
	ADD_PAIRS((lane+1), 0x0c, upper, lower); \
	ADD_PAIRS((lane+4), 0x30, upper, lower); \
	ADD_PAIRS((lane+5), 0xc0, upper, lower); \
	VPSHUFB    BY_CHANNEL, upper, upper;     \
	VPSHUFB    BY_CHANNEL, lower, lower;     \
	VPSHUFB    which, Y6, Y4;                \
	VPSHUFB    which, Y7, Y5;                \
	VPMADDUBSW Y4, upper, upper;             /* blended across */ \
	VPMADDUBSW Y4, lower, lower;             \
	VPSUBW     upper, lower, lower;          \
	VPMULLW    Y5, lower, lower;             \
	VPSLLW     $4, upper, upper;             \
	VPADDW     lower, upper, upper;          /* and down */ \
	VPSRLW     $8, upper, upper

// SAMPLE leaves a fetch's colours in Y0. On the way, Y6 has the left and right
// texels' weights as two bytes, and Y7 the lower texels' weight.
#define SAMPLE \
	VMOVDQU   fetch_fractions(SI), Y7;  \
	VPSUBW    Y7, SIXTEEN, Y4;          \
	VPSLLW    $8, Y7, Y6;               \
	VPOR      Y4, Y6, Y6;               \
	VPSRLD    $16, Y7, Y7;              \
	FOUR_PIXELS(0, FIRST_TWO, Y0, Y1);  \
	FOUR_PIXELS(2, LAST_TWO, Y2, Y3);   \
	VPACKUSWB Y2, Y0, Y0

// sample replaces pixels by the colours of the fetches.
TEXT ·sample(SB), NOSPLIT, $0-24
	MOVQ  fetches_base+0(FP), SI
	MOVQ  fetches_len+8(FP), CX
	TESTQ CX, CX
	JZ    done
	CONSTANTS

fetch:
	SAMPLE
	MOVQ      fetch_dst(SI), DI
	VMOVDQU   fetch_mask(SI), Y1
	VMOVDQU   (DI), Y2
	VBLENDVPS Y1, Y0, Y2, Y0
	VMOVDQU   Y0, (DI)
	ADDQ      $fetch__size, SI
	DECQ      CX
	JNZ       fetch
	VZEROUPPER

done:
	RET

// sampleOver lays the colours of the fetches on the picture, as pixel.over does. It
// touches no pixel outside the masks, since that may be another worker's.
TEXT ·sampleOver(SB), NOSPLIT, $0-24
	MOVQ  fetches_base+0(FP), SI
	MOVQ  fetches_len+8(FP), CX
	TESTQ CX, CX
	JZ    done
	CONSTANTS
	SPREAD($256, X8, Y8)
	VPXOR Y9, Y9, Y9

fetch:
	SAMPLE
	MOVQ       fetch_dst(SI), DI
	VMOVDQU    fetch_mask(SI), Y1
	VPMASKMOVD (DI), Y1, Y2
	VPSRLD     $24, Y0, Y4
	VPSUBD     Y4, Y8, Y4        // how much shows through
	VPSHUFB    LAST_TWO, Y4, Y5
	VPSHUFB    FIRST_TWO, Y4, Y4
	VPUNPCKHBW Y9, Y2, Y3
	VPUNPCKLBW Y9, Y2, Y2
	VPMULLW    Y4, Y2, Y2
	VPMULLW    Y5, Y3, Y3
	VPSRLW     $8, Y2, Y2
	VPSRLW     $8, Y3, Y3
	VPACKUSWB  Y3, Y2, Y2
	VPADDD     Y2, Y0, Y0
	VPMASKMOVD Y0, Y1, (DI)
	ADDQ       $fetch__size, SI
	DECQ       CX
	JNZ        fetch
	VZEROUPPER

done:
	RET
