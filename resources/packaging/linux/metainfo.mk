
# What software centres read.
Metainfo := share/metainfo/@ID@.metainfo.xml

install: install-metainfo
uninstall: uninstall-metainfo
user-install: user-install-metainfo
user-uninstall: user-uninstall-metainfo

install-metainfo:
	install -Dm644 metainfo.xml $(DESTDIR)$(PREFIX)/$(Metainfo)
uninstall-metainfo:
	rm -f $(DESTDIR)$(PREFIX)/$(Metainfo)
user-install-metainfo:
	install -Dm644 metainfo.xml $(DESTDIR)$(HOME)/.local/$(Metainfo)
user-uninstall-metainfo:
	rm -f $(DESTDIR)$(HOME)/.local/$(Metainfo)
