//go:build !purego

#include "vector_amd64.h"

// A Vec fills three lanes of float64 here. The fourth holds whatever follows it.

// CORNER is transform.point for one of the figure's corners. It uses Y4.
#define CORNER(i, result) \
	VBROADCASTSD (figure_corners+i*Vec__size+Vec_X)(SI), result; \
	VMULPD       Y8, result, result;                             \
	VADDPD       Y11, result, result;                            \
	VBROADCASTSD (figure_corners+i*Vec__size+Vec_Y)(SI), Y4;     \
	VMULPD       Y9, Y4, Y4;                                     \
	VADDPD       Y4, result, result;                             \
	VBROADCASTSD (figure_corners+i*Vec__size+Vec_Z)(SI), Y4;     \
	VMULPD       Y10, Y4, Y4;                                    \
	VADDPD       Y4, result, result

// TURN makes x, y, z into y, z, x. The fourth lane gets x, which is at least a number.
#define TURN(from, to) VPERMPD $0x09, from, to

// CROSS is a × b, given both turned as well. It uses Y4.
#define CROSS(a, turnedA, b, turnedB, result) \
	VMULPD a, turnedB, result; \
	VMULPD turnedA, b, Y4;     \
	VSUBPD Y4, result, result; \
	TURN(result, result)

// outline is goLoops.outline for a figure that is wholly beyond the near plane. For
// any other that faces the eye, it only sets clipped.
TEXT ·outline(SB), NOSPLIT, $0-25
	MOVQ    p+0(FP), DI
	MOVQ    f+8(FP), SI
	MOVB    $0, ret+24(FP)
	MOVB    $0, figure_clipped(SI)
	VMOVUPD (figure_toScreen+transform_Basis+Basis_X)(SI), Y8
	VMOVUPD (figure_toScreen+transform_Basis+Basis_Y)(SI), Y9
	VMOVUPD (figure_toScreen+transform_Basis+Basis_Z)(SI), Y10
	VPERMPD $0xf9, (figure_toScreen+transform_origin-8)(SI), Y11 // stops short of the corners, which are still being stored
	CORNER(0, Y0)
	CORNER(1, Y1)
	CORNER(2, Y2)
	CORNER(3, Y3)

	VSUBPD Y0, Y1, Y5 // u
	VSUBPD Y0, Y3, Y6 // v
	TURN(Y0, Y7)
	TURN(Y5, Y8)
	TURN(Y6, Y9)
	CROSS(Y5, Y8, Y6, Y9, Y10)

	VMULPD       Y0, Y10, Y4
	VEXTRACTF128 $1, Y4, X11
	VHADDPD      X4, X4, X4
	VADDSD       X11, X4, X4 // volume
	VXORPD       X13, X13, X13
	VUCOMISD     X4, X13
	JLS          done        // turned away

	MOVQ         $0x3ff0000000000000, AX
	VMOVQ        AX, X14
	VBROADCASTSD X14, Y14               // 1.0
	VDIVSD       X4, X14, X4
	VBROADCASTSD X4, Y12
	VMULPD       Y12, Y10, Y10
	VMOVUPD      Y10, figure_nearness(SI)
	CROSS(Y6, Y9, Y0, Y7, Y10)
	VMULPD       Y12, Y10, Y10
	VMOVUPD      Y10, figure_towardsSecond(SI)
	CROSS(Y0, Y7, Y5, Y8, Y10)
	VMULPD       Y12, Y10, Y10
	VMOVUPD      Y10, figure_towardsLast(SI)

	// From here each corner has a lane.
	VUNPCKLPD    Y1, Y0, Y4
	VUNPCKHPD    Y1, Y0, Y5
	VUNPCKLPD    Y3, Y2, Y6
	VUNPCKHPD    Y3, Y2, Y7
	VINSERTF128  $1, X6, Y4, Y0    // x
	VINSERTF128  $1, X7, Y5, Y1    // y
	VPERM2F128   $0x31, Y6, Y4, Y2 // z
	VBROADCASTSD near+16(FP), Y3
	VCMPPD       LESS, Y3, Y2, Y3
	VTESTPD      Y3, Y3
	JNZ          clipped

	VDIVPD     Y2, Y14, Y2
	VMULPD     Y2, Y0, Y0
	VMULPD     Y2, Y1, Y1
	VCVTPD2PSY Y0, X0
	VCVTPD2PSY Y1, X1
	VUNPCKHPS  X1, X0, X2                    // the last two points
	VUNPCKLPS  X1, X0, X0                    // and the first two
	MOVL       figure_count(SI), CX
	MOVL       CX, polygon_count(DI)
	VMOVUPS    X0, polygon_corners(DI)
	VMOVUPS    X2, (polygon_corners+16)(DI)
	VMOVQ      X0, polygon_corners(DI)(CX*8)

	VMINPS       X0, X2, X3
	VMAXPS       X0, X2, X4
	VUNPCKLPD    X4, X3, X0
	VUNPCKHPD    X4, X3, X1
	VMINPS       X0, X1, X3
	VMAXPS       X0, X1, X4
	VBLENDPS     $0x0c, X4, X3, X0        // left, top, right, bottom
	MOVQ         figure_lens(SI), AX
	VPSHUFD      $0x88, lens_width(AX), X1 // width, height, width, height
	VCVTDQ2PS    X1, X1
	VMAXPS       X13, X0, X0
	VMINPS       X1, X0, X0
	VROUNDPS     UP, X0, X0
	VCVTTPS2DQ   X0, X0
	VMOVDQU      X0, polygon_box(DI)
	VPUNPCKHQDQ  X0, X0, X1
	VPCMPGTD     X0, X1, X0
	VMOVMSKPS    X0, AX
	CMPL         AX, $3                   // both wide and tall
	SETEQ        ret+24(FP)

done:
	VZEROUPPER
	RET

clipped:
	MOVB $1, figure_clipped(SI)
	JMP  done
