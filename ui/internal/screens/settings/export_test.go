package settings

// The tests run a whole arcade, which imports this package, so they stand outside it.
type (
	SlotField = slotField
	Tab       = tab
)

const ButtonTimeout, LessonTimeout = buttonTimeout, lessonTimeout
