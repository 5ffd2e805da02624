//go:build !purego

#include "vector_amd64.h"

// The weights of a cell's left and right corners, in 16ths, for each channel of its
// eight colours. They are in the order that packing and doubling put right.
DATA skyWeights<>+0(SB)/8, $0x0010001000100010
DATA skyWeights<>+8(SB)/8, $0x020e020e020e020e
DATA skyWeights<>+16(SB)/8, $0x040c040c040c040c
DATA skyWeights<>+24(SB)/8, $0x060a060a060a060a
DATA skyWeights<>+32(SB)/8, $0x0808080808080808
DATA skyWeights<>+40(SB)/8, $0x0a060a060a060a06
DATA skyWeights<>+48(SB)/8, $0x0c040c040c040c04
DATA skyWeights<>+56(SB)/8, $0x0e020e020e020e02
GLOBL skyWeights<>(SB), RODATA|NOPTR, $64

// fillSky is goLoops.fillSky.
TEXT ·fillSky(SB), NOSPLIT, $0-40
	MOVQ         dst+0(FP), DI
	MOVQ         upper+8(FP), SI
	MOVQ         lower+16(FP), BX
	MOVQ         cells+24(FP), CX
	MOVQ         down+32(FP), AX
	IMUL3L       $255, AX, AX
	ADDL         $const_skyCell, AX       // two bytes: skyCell - down, and down
	VMOVD        AX, X4
	VPBROADCASTW X4, Y4
	MOVQ         $0x0e060c040a020800, AX  // puts each channel's left and right together
	VMOVQ        AX, X5
	VPBROADCASTQ X5, Y5
	VMOVDQU      skyWeights<>+0(SB), Y6
	VMOVDQU      skyWeights<>+32(SB), Y7

cell:
	VPBROADCASTQ (SI), Y0
	VPBROADCASTQ (BX), Y1
	VPUNPCKLBW   Y1, Y0, Y0
	VPMADDUBSW   Y4, Y0, Y0
	VPSRLW       $4, Y0, Y0 // the two corners, in this row
	VPSHUFB      Y5, Y0, Y0
	VPMADDUBSW   Y7, Y0, Y1
	VPMADDUBSW   Y6, Y0, Y0
	VPSRLW       $4, Y0, Y0
	VPSRLW       $4, Y1, Y1
	VPACKUSWB    Y1, Y0, Y0
	VPUNPCKHDQ   Y0, Y0, Y1
	VPUNPCKLDQ   Y0, Y0, Y0
	VMOVDQU      Y0, (DI)
	VMOVDQU      Y1, 32(DI)
	ADDQ         $4, SI
	ADDQ         $4, BX
	ADDQ         $(4*const_skyCell), DI
	DECQ         CX
	JNZ          cell
	VZEROUPPER
	RET

// smoothEdges is goLoops.smooth. Whether a pixel is the polygon's cannot be guessed,
// so it blends each one, and stores those that are not wanted on the stack.
TEXT ·smoothEdges(SB), NOSPLIT, $16-32
	MOVQ   s+0(FP), BX
	MOVQ   edges_base+8(FP), SI
	MOVQ   edges_len+16(FP), AX
	IMUL3Q $edge__size, AX, AX
	ADDQ   SI, AX
	MOVQ   AX, last-8(SP)
	LEAQ   unwanted-16(SP), R14
	MOVQ   strip_colours(BX), R8
	JMP    more

edge:
	MOVQ edge_crossing(SI), R10
	MOVQ edge_first(SI), R11
	MOVQ edge_across(SI), R12
	MOVQ edge_inner(SI), AX
	MOVQ strip_numbers(BX), R9
	LEAQ (R9)(AX*4), R9         // the inner pixels' numbers
	LEAQ (R8)(R12*4), R13       // the second pixels' colours

line:
	MOVQ  R10, AX
	SARQ  $const_edgeBits, AX
	CMPQ  AX, edge_gaps(SI)
	JCC   next
	IMULQ R12, AX
	ADDQ  R11, AX             // the first of the two pixels

	MOVL      R10, DX
	SHRL      $(const_edgeBits-7), DX
	MOVL      $63, CX
	SUBL      DX, CX
	ANDL      $127, CX                // the second's weight, in 128ths
	VMOVD     CX, X2
	VPSHUFLW  $0, X2, X2
	VPMOVZXBW (R8)(AX*4), X0
	VPMOVZXBW (R13)(AX*4), X1
	VPSUBW    X0, X1, X1
	VPMULLW   X2, X1, X1
	VPSRAW    $7, X1, X1
	VPADDW    X1, X0, X0
	VPACKUSWB X0, X0, X0

	LEAQ    (AX)(R12*1), CX
	TESTL   $64, DX
	CMOVQEQ AX, CX                  // the one that is cut
	SUBQ    strip_outStart(BX), CX
	MOVQ    strip_out(BX), DI
	LEAQ    (DI)(CX*4), DI
	CMPQ    CX, (strip_out+8)(BX)
	CMOVQCC R14, DI                 // it is in a spare row
	MOVL    (R9)(AX*4), AX
	CMPL    AX, edge_number(SI)
	CMOVQNE R14, DI
	VMOVD   X0, (DI)

next:
	ADDQ edge_step(SI), R10
	ADDQ edge_along(SI), R11
	CMPQ R11, edge_end(SI)
	JLT  line
	ADDQ $edge__size, SI

more:
	CMPQ SI, last-8(SP)
	JCS  edge
	RET
