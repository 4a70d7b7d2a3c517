package auto

import "math"

const hidden = 32

// A network has one hidden layer of rectified units and a logistic output.
//
// Here and in the features, a product is converted before it is added. That
// forbids a fused multiply-add, so that every processor gives the same senses.
type network struct {
	in      [inputs][hidden]float32
	bias    [hidden]float32
	out     [hidden]float32
	outBias float32
}

// add adds to sums what the inputs x, which start at first, give each hidden unit.
func (n *network) add(sums *[hidden]float32, first int, x []float32) {
	rows := n.in[first:][:len(x)]
	// Eight sums at a time stay in registers.
	for k := 0; k <= hidden-8; k += 8 {
		s := (*[8]float32)(sums[k:])
		s0, s1, s2, s3, s4, s5, s6, s7 := s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7]
		for i, v := range x {
			r := (*[8]float32)(rows[i][k:])
			s0 += float32(r[0] * v)
			s1 += float32(r[1] * v)
			s2 += float32(r[2] * v)
			s3 += float32(r[3] * v)
			s4 += float32(r[4] * v)
			s5 += float32(r[5] * v)
			s6 += float32(r[6] * v)
			s7 += float32(r[7] * v)
		}
		s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7] = s0, s1, s2, s3, s4, s5, s6, s7
	}
}

func (n *network) output(sums *[hidden]float32) float32 {
	z := float32(0)
	for k, s := range sums {
		// Clearing a negative number by its sign bit avoids a branch that cannot be predicted.
		b := math.Float32bits(s)
		z += float32(n.out[k] * math.Float32frombits(b&^uint32(int32(b)>>31)))
	}
	return float32(1 / (1 + math.Exp(-float64(z+n.outBias))))
}

func (n *network) parameters() []*float32 {
	all := []*float32{&n.outBias}
	for k := range hidden {
		all = append(all, &n.bias[k], &n.out[k])
		for i := range n.in {
			all = append(all, &n.in[i][k])
		}
	}
	return all
}
