<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pathscope">
    <comment>Pathscope project</comment>
    <icon name="pathscope"/>
    <glob pattern="*.pathscope"/>
    <magic><match type="string" offset="0" value="\x89PATHSCOPE"/></magic>
  </mime-type>
  <mime-type type="text/x-fornax">
    <comment>Fornax maze or solution</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.fornax"/>
    <glob pattern="*.maze"/>
  </mime-type>
  <mime-type type="text/x-movingai-map">
    <comment>Moving AI map</comment>
    <sub-class-of type="text/plain"/>
    <magic><match type="string" offset="0" value="type octile"/></magic>
  </mime-type>
  <mime-type type="text/x-movingai-scenario">
    <comment>Moving AI scenario</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.scen"/>
  </mime-type>
  <mime-type type="application/x-pathscope-experiment">
    <comment>Pathscope experiment</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.experiment"/>
  </mime-type>
</mime-info>
