//go:build !purego

#include "vector_amd64.h"

// allNearer reports whether every depth in some rows and columns exceeds a nearness.
TEXT ·allNearer(SB), NOSPLIT, $0-41
	MOVQ         depths+0(FP), SI
	MOVQ         columns+8(FP), BX
	MOVQ         rows+16(FP), DX
	MOVQ         width+24(FP), DI
	VBROADCASTSS nearness+32(FP), Y0

row:
	XORL    CX, CX
	VMOVUPS (SI), Y1 // the farthest so far

vector:
	VMINPS (SI)(CX*4), Y1, Y1
	ADDQ   $const_lanes, CX
	CMPQ   CX, BX
	JLT    vector

	VCMPPS    LESS, Y1, Y0, Y1
	VMOVMSKPS Y1, AX
	CMPL      AX, $0xff
	JNE       done
	LEAQ      (SI)(DI*4), SI
	DECQ      DX
	JNZ       row

done:
	SETEQ ret+40(FP)
	VZEROUPPER
	RET

// findSpans is strip.findSpans, with a row in each lane.
TEXT ·findSpans(SB), NOSPLIT, $0-24
	MOVQ s+0(FP), DI
	MOVQ p+8(FP), SI
	MOVL top+16(FP), R8
	MOVL bottom+20(FP), R9
	COUNT(X13, Y13)
	VPBROADCASTD (polygon_box+box_left)(SI), Y11
	VPBROADCASTD (polygon_box+box_right)(SI), Y12
	VCVTDQ2PS    Y11, Y11
	VCVTDQ2PS    Y12, Y12

rows:
	SPREAD(R8, X0, Y0)
	VPADDD       Y13, Y0, Y0
	VCVTDQ2PS    Y0, Y0                  // y
	VMOVAPS      Y11, Y9                 // lefts
	VMOVAPS      Y11, Y10                // rights
	LEAQ         polygon_corners(SI), BX
	MOVL         polygon_count(SI), CX
	VBROADCASTSS point_x(BX), Y1         // Y1, Y2: where the edge comes from
	VBROADCASTSS point_y(BX), Y2
	VCMPPS       AT_MOST, Y0, Y2, Y3     // the rows from there down

edge:
	ADDQ         $point__size, BX
	VBROADCASTSS point_x(BX), Y4     // Y4, Y5, Y6: the same for where it goes to
	VBROADCASTSS point_y(BX), Y5
	VCMPPS       AT_MOST, Y0, Y5, Y6
	VSUBPS       Y1, Y4, Y7
	VSUBPS       Y2, Y5, Y8
	VDIVPS       Y8, Y7, Y7          // slope
	VBLENDVPS    Y3, Y1, Y4, Y1      // the upper end, for each row that the edge crosses
	VBLENDVPS    Y3, Y2, Y5, Y2
	VSUBPS       Y2, Y0, Y2
	VMULPS       Y7, Y2, Y2
	VADDPS       Y1, Y2, Y2          // where it crosses
	VANDNPS      Y3, Y6, Y7          // going down, it is on the left
	VANDNPS      Y6, Y3, Y8          // and going up, on the right
	VBLENDVPS    Y7, Y2, Y9, Y9
	VBLENDVPS    Y8, Y2, Y10, Y10
	VMOVAPS      Y4, Y1
	VMOVAPS      Y5, Y2
	VMOVAPS      Y6, Y3
	DECL         CX
	JNZ          edge

// FIRST_PIXEL is firstPixel, within the polygon's columns.
#define FIRST_PIXEL(x) \
	VMAXPS     Y11, x, x; \
	VMINPS     Y12, x, x; \
	VROUNDPS   UP, x, x;  \
	VCVTTPS2DQ x, x

	FIRST_PIXEL(Y9)
	FIRST_PIXEL(Y10)
	VMOVDQU Y9, strip_lefts(DI)
	VMOVDQU Y10, strip_rights(DI)
	ADDQ    $(4*const_lanes), DI
	ADDL    $const_lanes, R8
	CMPL    R8, R9
	JLT     rows
	VZEROUPPER
	RET

// enterSpans is goLoops.enter, once the spans are found. Past the end of a span it
// writes back what it has read.
TEXT ·enterSpans(SB), NOSPLIT, $0-33
	MOVQ  s+0(FP), BX
	MOVQ  p+8(FP), R12
	MOVL  top+16(FP), R8
	MOVL  bottom+20(FP), R9
	SUBL  R8, R9                     // rows left
	MOVQ  strip_width(BX), R10
	MOVL  R8, AX
	SUBL  strip_firstRow(BX), AX
	IMULQ R10, AX
	MOVQ  strip_depths(BX), SI
	MOVQ  strip_numbers(BX), DI
	LEAQ  (SI)(AX*4), SI
	LEAQ  (DI)(AX*4), DI

	// All rows of a narrow polygon get as many vectors as its box needs, which is
	// quicker than a loop whose end the processor cannot guess.
	MOVL    (polygon_box+box_right)(R12), R11
	SUBL    (polygon_box+box_left)(R12), R11
	XORL    AX, AX
	CMPL    R11, $(const_overrun-const_lanes)
	CMOVLGT AX, R11

	SPREAD(R8, X7, Y7)
	VCVTDQ2PS    Y7, Y7                                       // y
	SPREAD($0x3f800000, X8, Y8)                               // 1.0
	SPREAD($const_lanes, X9, Y9)
	MOVL number+24(FP), AX
	SPREAD(AX, X10, Y10)
	COUNT(X11, Y11)
	VBROADCASTSS (polygon_across+values_nearness)(R12), Y12
	VPXOR        Y13, Y13, Y13                                // the lanes that have won

row:
	IN_ROW(R12, values_nearness, Y7, Y0, Y6)
	VPBROADCASTD strip_lefts(BX), Y0
	VPBROADCASTD strip_rights(BX), Y5
	VPADDD       Y11, Y0, Y0          // x
	MOVL         strip_lefts(BX), CX
	LEAL         (CX)(R11*1), DX
	CMPL         DX, strip_rights(BX)
	CMOVLLT      strip_rights(BX), DX

vector:
	VCVTDQ2PS Y0, Y1
	VMULPS    Y12, Y1, Y1
	VADDPS    Y6, Y1, Y1          // nearness
	VMOVUPS   (SI)(CX*4), Y2
	VMOVDQU   (DI)(CX*4), Y14
	VPCMPGTD  Y0, Y5, Y3          // within the span
	VCMPPS    GREATER, Y2, Y1, Y4 // and nearer
	VANDPS    Y3, Y4, Y3
	VBLENDVPS Y3, Y1, Y2, Y2
	VBLENDVPS Y3, Y10, Y14, Y14
	VMOVUPS   Y2, (SI)(CX*4)
	VMOVDQU   Y14, (DI)(CX*4)
	VORPS     Y3, Y13, Y13
	VPADDD    Y9, Y0, Y0
	ADDL      $const_lanes, CX
	CMPL      CX, DX
	JLT       vector

	VADDPS Y8, Y7, Y7
	LEAQ   (SI)(R10*4), SI
	LEAQ   (DI)(R10*4), DI
	ADDQ   $4, BX
	DECL   R9
	JNZ    row

	VTESTPS Y13, Y13
	SETNE   ret+32(FP)
	JEQ     done

	// A small texture will be read all over, so have it on its way to the cache.
	VCVTTSS2SI (polygon_origin+values_cells)(R12), CX
	CMPL       CX, $16
	JGT        done
	INCL       CX
	IMULL      CX, CX
	MOVQ       polygon_texels(R12), SI

cacheLine:
	PREFETCHT1 -4(SI)(CX*4)
	SUBL       $16, CX
	JGT        cacheLine

done:
	VZEROUPPER
	RET
