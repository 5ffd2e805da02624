<?xml version="1.0" encoding="UTF-8"?>
<!-- With no key or mouse bindings of its own, all input reaches the windows. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <placement><policy>Smart</policy><center>yes</center></placement>
  <theme><animateIconify>no</animateIconify></theme>
  <desktops><number>1</number></desktops>
  <keyboard/>
  <mouse/>
</openbox_config>
