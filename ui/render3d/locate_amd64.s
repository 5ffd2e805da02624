//go:build !purego

#include "vector_amd64.h"

// The first step of texturing: from polygons to fetches. Throughout, DI is the next
// fetch, Y8 is the pixels' columns and Y9 their row, and these are constant:
#define ONE Y10      // 1.0
#define ONES Y11     // 1 in each 16 bits
#define EIGHT Y12    // lanes, as a float

// BEGIN sets all those, for the column in CX and the row in AX.
#define BEGIN \
	SPREAD(AX, X9, Y9);             \
	SPREAD(CX, X8, Y8);             \
	COUNT(X0, Y0);                  \
	VPADDD    Y0, Y8, Y8;           \
	VCVTDQ2PS Y8, Y8;               \
	VCVTDQ2PS Y9, Y9;               \
	SPREAD($0x3f800000, X10, ONE);  \
	SPREAD($0x00010001, X11, ONES); \
	SPREAD($0x41000000, X12, EIGHT)

// VALUE works out one of a polygon's values for all pixels. It uses Y4.
#define VALUE(p, value, result) \
	IN_ROW(p, value, Y9, Y4, result);           \
	VBROADCASTSS (polygon_across+value)(p), Y4; \
	VMULPS       Y8, Y4, Y4;                    \
	VADDPS       Y4, result, result

// TEXTURE sets Y1 to Y3 to u, v and cells, and the fetch's texels, for pixels of one polygon.
#define TEXTURE(p) \
	VALUE(p, values_u, Y1);                           \
	VALUE(p, values_v, Y2);                           \
	VBROADCASTSS (polygon_origin+values_cells)(p), Y3; \
	VPBROADCASTQ polygon_texels(p), Y4;               \
	VMOVDQU      Y4, fetch_texels(DI);                \
	VMOVDQU      Y4, (fetch_texels+32)(DI)

// LOCATE completes a fetch from nearness, u, v and cells in Y0 to Y3. It keeps u and
// v as the two halves of a lane, where they wrap round as the texture does. Times
// cells, the high 16 bits of each are the cell and the low are the fraction.
#define LOCATE \
	VDIVPS     Y0, ONE, Y0;             \
	VMULPS     Y0, Y1, Y1;              \
	VMULPS     Y0, Y2, Y2;              \
	VCVTTPS2DQ Y1, Y1;                  \
	VCVTTPS2DQ Y2, Y2;                  \
	VCVTTPS2DQ Y3, Y3;                  \
	VPSLLD     $16, Y2, Y2;             \
	VPBLENDW   $0xaa, Y2, Y1, Y1;       /* u, v */ \
	VPSLLD     $16, Y3, Y4;             \
	VPOR       Y4, Y3, Y3;              /* cells, cells */ \
	VPADDW     ONES, Y4, Y4;            /* 1, side */ \
	VPMULHUW   Y3, Y1, Y2;              \
	VPMULLW    Y3, Y1, Y1;              \
	VPMADDWD   Y4, Y2, Y2;              /* column + row·side */ \
	VPSRLD     $16, Y4, Y4;             \
	VPADDD     Y2, Y4, Y4;              \
	VPSRLW     $12, Y1, Y1;             \
	VMOVDQU    Y2, fetch_upper(DI);     \
	VMOVDQU    Y4, fetch_lower(DI);     \
	VMOVDQU    Y1, fetch_fractions(DI); \
	ADDQ       $fetch__size, DI

// FETCHES_SINCE leaves in AX how many fetches have been made.
#define FETCHES_SINCE(first) \
	SUBQ   first, DI;        \
	MOVL   DI, AX;           \
	XORL   DX, DX;           \
	MOVL   $fetch__size, CX; \
	DIVL   CX

// POLYGON finds the polygon of one pixel, and notes its texels.
#define POLYGON(lane, p) \
	MOVL   (4*lane)(SI)(CX*4), p;   \
	IMUL3Q $polygon__size, p, p;    \
	ADDQ   BX, p;                   \
	MOVQ   polygon_texels(p), AX;   \
	MOVQ   AX, (fetch_texels+8*lane)(DI)

// TWO_PIXELS works out all four values of a pixel, and of the one four to its right.
#define TWO_PIXELS(lane, x, result) \
	POLYGON(lane, R10);                                 \
	POLYGON((lane+4), R11);                             \
	VMOVUPS     polygon_down(R10), x;                   \
	VINSERTF128 $1, polygon_down(R11), result, result;  \
	VMOVUPS     polygon_origin(R10), X4;                \
	VINSERTF128 $1, polygon_origin(R11), Y4, Y4;        \
	VMULPS      Y9, result, result;                     \
	VADDPS      Y4, result, result;                     \
	VMOVUPS     polygon_across(R10), X4;                \
	VINSERTF128 $1, polygon_across(R11), Y4, Y4;        \
	VPERMILPS   $(0x55*lane), Y8, Y5;                   \
	VMULPS      Y5, Y4, Y4;                             \
	VADDPS      Y4, result, result

// locateRow makes a fetch for each vector from left to right that is not all sky, and
// returns how many. What it adds past a row's end is drawn over by the next row.
TEXT ·locateRow(SB), NOSPLIT, $0-64
	MOVQ fetches+0(FP), DI
	MOVQ polygons+8(FP), BX
	MOVQ numbers+16(FP), SI
	MOVQ dst+24(FP), R8
	MOVQ left+32(FP), CX
	MOVQ right+40(FP), DX
	MOVL y+48(FP), AX
	BEGIN
	VPXOR Y13, Y13, Y13

vector:
	VMOVDQU      (SI)(CX*4), Y0
	VPTEST       Y0, Y0
	JZ           next
	VPCMPGTD     Y13, Y0, Y1
	VMOVDQU      Y1, fetch_mask(DI)
	LEAQ         (R8)(CX*4), AX
	MOVQ         AX, fetch_dst(DI)
	VPBROADCASTD (SI)(CX*4), Y1
	VPXOR        Y0, Y1, Y1
	VPTEST       Y1, Y1
	JNZ          several

	MOVL   (SI)(CX*4), R10
	IMUL3Q $polygon__size, R10, R10
	ADDQ   BX, R10
	VALUE(R10, values_nearness, Y0)
	TEXTURE(R10)
	JMP    locate

several:
	TWO_PIXELS(0, X0, Y0)
	TWO_PIXELS(1, X1, Y1)
	TWO_PIXELS(2, X2, Y2)
	TWO_PIXELS(3, X3, Y3)

	// Transpose, so that each vector has one value of all pixels.
	VUNPCKLPS Y1, Y0, Y4
	VUNPCKHPS Y1, Y0, Y5
	VUNPCKLPS Y3, Y2, Y6
	VUNPCKHPS Y3, Y2, Y7
	VUNPCKLPD Y6, Y4, Y0
	VUNPCKHPD Y6, Y4, Y1
	VUNPCKLPD Y7, Y5, Y2
	VUNPCKHPD Y7, Y5, Y3

locate:
	LOCATE

next:
	VADDPS EIGHT, Y8, Y8
	ADDQ   $const_lanes, CX
	CMPQ   CX, DX
	JLT    vector

	FETCHES_SINCE(fetches+0(FP))
	MOVQ AX, ret+56(FP)
	VZEROUPPER
	RET

// locateSpan makes a fetch for each vector of a see-through span in which any of it
// shows, and returns how many. The span's row begins at start in the buffers.
TEXT ·locateSpan(SB), NOSPLIT, $0-64
	MOVQ fetches+0(FP), DI
	MOVQ s+8(FP), BX
	MOVQ p+16(FP), R10
	MOVQ start+24(FP), AX
	MOVQ left+32(FP), CX
	MOVQ right+40(FP), DX
	MOVL hiddenBy+52(FP), R11
	MOVQ strip_depths(BX), SI
	MOVQ strip_numbers(BX), R9
	MOVQ strip_out(BX), R8
	LEAQ (SI)(AX*4), SI
	LEAQ (R9)(AX*4), R9
	SUBQ strip_outStart(BX), AX
	LEAQ (R8)(AX*4), R8
	MOVL y+48(FP), AX
	BEGIN
	SPREAD(DX, X13, Y13)
	SPREAD(R11, X14, Y14)
	VCVTDQ2PS Y13, Y13

vector:
	VALUE(R10, values_nearness, Y0)
	VCMPPS   GREATER, (SI)(CX*4), Y0, Y1
	TESTL    R11, R11
	JZ       mask
	VCMPPS   LESS, (SI)(CX*4), Y0, Y1
	VPCMPGTD (R9)(CX*4), Y14, Y2
	VPAND    Y2, Y1, Y1

mask:
	VCMPPS  LESS, Y13, Y8, Y2
	VPAND   Y2, Y1, Y1
	VPTEST  Y1, Y1
	JZ      next
	VMOVDQU Y1, fetch_mask(DI)
	LEAQ    (R8)(CX*4), AX
	MOVQ    AX, fetch_dst(DI)
	TEXTURE(R10)
	LOCATE

next:
	VADDPS EIGHT, Y8, Y8
	ADDQ   $const_lanes, CX
	CMPQ   CX, DX
	JLT    vector

	FETCHES_SINCE(fetches+0(FP))
	MOVQ AX, ret+56(FP)
	VZEROUPPER
	RET
