package say

import (
	"time"

	"github.com/goodsign/monday"
	"golang.org/x/text/language"
	"golang.org/x/text/number"
)

// Number writes a whole number, with the locale's separator between thousands.
func Number(n int) string { return current().printer.Sprint(n) }

// Decimal writes a number with so many digits after the locale's decimal mark.
func Decimal(value float64, digits int) string {
	return current().printer.Sprint(number.Decimal(value, number.Scale(digits)))
}

// Date writes a day in the player's time zone.
func Date(at time.Time) string { return formatTime(at, monday.MediumFormatsByLocale, time.DateOnly) }

// TimeOfDay writes the hour and minute in the player's time zone.
func TimeOfDay(at time.Time) string { return formatTime(at, monday.TimeFormatsByLocale, "15:04") }

// formatTime tries the locale, then its language's usual country, and then ISO 8601.
func formatTime(at time.Time, layouts map[monday.Locale]string, iso string) string {
	v := current()
	for _, tag := range []language.Tag{v.locale, v.language.home()} {
		base, _ := tag.Base()
		region, _ := tag.Region()
		if locale := monday.Locale(base.String() + "_" + region.String()); layouts[locale] != "" {
			return monday.Format(at.Local(), layouts[locale], locale)
		}
	}
	return at.Local().Format(iso)
}
