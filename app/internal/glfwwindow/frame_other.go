//go:build cgo && (windows || darwin)

package glfwwindow

func (w *window) frameSize() (left, top, right, bottom int) { return w.glfw.GetFrameSize() }
