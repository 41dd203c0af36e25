<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-psobp-model">
    <comment>PSO-BP model</comment>
    <comment xml:lang="zh_CN">PSO-BP 模型</comment>
    <icon name="psobp-desktop"/>
    <glob pattern="*.psobp"/>
  </mime-type>
  <mime-type type="application/x-psobp-project">
    <comment>PSO-BP project</comment>
    <comment xml:lang="zh_CN">PSO-BP 项目</comment>
    <icon name="psobp-desktop"/>
    <glob pattern="*.psobproj"/>
  </mime-type>
</mime-info>
