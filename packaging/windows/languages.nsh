; The installer speaks the language of Windows, or else the first one here.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString CLOSE_THE_APP ${LANG_ENGLISH} "${NAME} is running. Save your work and close it, then try again."
LangString CLOSE_THE_APP ${LANG_SIMPCHINESE} "${NAME} 正在运行。请先保存并关闭它，然后重试。"

LangString WINDOWS_IS_TOO_OLD ${LANG_ENGLISH} "${NAME} needs 64-bit Windows 10, version 1809, or later."
LangString WINDOWS_IS_TOO_OLD ${LANG_SIMPCHINESE} "${NAME} 需要 64 位 Windows 10（1809 版）或更新的系统。"

LangString FILES_STAY ${LANG_ENGLISH} "${NAME} will be removed. Your tables, projects, models and preferences stay."
LangString FILES_STAY ${LANG_SIMPCHINESE} "即将卸载 ${NAME}。您的表格、项目、模型和偏好设置都会保留。"

LangString FILE_TYPE_TITLE ${LANG_ENGLISH} "PSO-BP file"
LangString FILE_TYPE_TITLE ${LANG_SIMPCHINESE} "PSO-BP 文件"
