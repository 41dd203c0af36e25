<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN">
  <context>
    <name>psobp</name>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>, </source>
      <translation>，</translation>
    </message>
    <message>
      <source>80% range: {low} to {high}</source>
      <translation>80% 范围：{low} 至 {high}</translation>
    </message>
    <message>
      <source>A cases-only model wastes the {n:,} healthy {n:row|rows} and cannot give a healthy person's risk. A follow-up or survey model uses them.</source>
      <translation>仅病例模型会浪费 {n:,} 行健康人数据，也无法给出健康人的风险。随访或横断面模型可以利用这些行。</translation>
    </message>
    <message>
      <source>A category needs no cuts.</source>
      <translation>分类属性无需断点。</translation>
    </message>
    <message>
      <source>A column needs a name of its own, and “{name}” is not one.</source>
      <translation>每列都需要不重复的名称，“{name}”不可用。</translation>
    </message>
    <message>
      <source>A decimal mark</source>
      <translation>小数点</translation>
    </message>
    <message>
      <source>A double quote in row {row} is never closed.</source>
      <translation>第 {row} 行有未闭合的双引号。</translation>
    </message>
    <message>
      <source>A follow-up needs the age at the exam, or the dates of birth and of the exam. Choose them in the Data step, or give psobp the option --exam-age.</source>
      <translation>随访数据需要体检年龄，或出生日期和体检日期。请在“数据”步骤选择，或给 psobp 加上选项 --exam-age。</translation>
    </message>
    <message>
      <source>A follow-up table must say who stayed healthy, or its risks would be far too high. Choose the event column, or the column with the age last seen.</source>
      <translation>随访表必须标明哪些人未发病，否则风险会严重偏高。请选择“是否发病”列或“末次随访年龄”列。</translation>
    </message>
    <message>
      <source>A high pressure counts only if the next visit shows the onset too. Each person's last visit then only confirms the one before it.</source>
      <translation>血压偏高须在下一次体检再次达到标准才算发病。此时每人的最后一次体检仅用于确认前一次。</translation>
    </message>
    <message>
      <source>A lost password cannot be recovered, and the project is lost with it.</source>
      <translation>密码一旦遗失便无法找回，项目也将无法再打开。</translation>
    </message>
    <message>
      <source>A patient's history needs it</source>
      <translation>血压史需要此项</translation>
    </message>
    <message>
      <source>A preview of {iterations:,} iterations and {epochs:,} epochs. Press Start to train and validate in full.</source>
      <translation>这是 {iterations:,} 次迭代、{epochs:,} 轮训练的预览。点“开始”进行完整的训练和验证。</translation>
    </message>
    <message>
      <source>A project holds your patients' records. With a password, nobody can read the file without it. Leave both boxes empty for no password.</source>
      <translation>项目中含有患者记录。设置密码后，没有密码便无法读取该文件。如不设密码，请将两栏留空。</translation>
    </message>
    <message>
      <source>A query can only read. Remove INTO OUTFILE or INTO DUMPFILE.</source>
      <translation>查询只能读取数据。请去掉 INTO OUTFILE 或 INTO DUMPFILE。</translation>
    </message>
    <message>
      <source>A sheet spans over {limit:,} cells. Look for a stray cell far from the table.</source>
      <translation>有一张工作表的范围超过 {limit:,} 个单元格。请检查远离表格的位置是否有多余的单元格。</translation>
    </message>
    <message>
      <source>A table needs at least one column.</source>
      <translation>表格至少需要一列。</translation>
    </message>
    <message>
      <source>A table needs at least one row.</source>
      <translation>表格至少需要一行。</translation>
    </message>
    <message>
      <source>A thousands mark</source>
      <translation>千位分隔符</translation>
    </message>
    <message>
      <source>A typical case</source>
      <translation>一般的患者</translation>
    </message>
    <message>
      <source>A typical person of this age</source>
      <translation>同龄的一般人</translation>
    </message>
    <message>
      <source>A visit already shows the onset</source>
      <translation>已有一次体检显示发病</translation>
    </message>
    <message>
      <source>ACO-BP</source>
      <translation>蚁群 BP</translation>
    </message>
    <message>
      <source>AUC {when}</source>
      <translation>AUC（{when}）</translation>
    </message>
    <message>
      <source>About</source>
      <translation>关于</translation>
    </message>
    <message>
      <source>About age {age}</source>
      <translation>约 {age} 岁</translation>
    </message>
    <message>
      <source>About {n:.0f} in 100</source>
      <translation>每 100 人中约 {n:.0f} 人</translation>
    </message>
    <message>
      <source>Acceleration</source>
      <translation>加速因子</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>准确率</translation>
    </message>
    <message>
      <source>Accuracy may be lower in another clinic or population. Test the model there before use.</source>
      <translation>在其他机构或人群中，准确度可能更低。使用前请先在当地检验。</translation>
    </message>
    <message>
      <source>Actual</source>
      <translation>实际值</translation>
    </message>
    <message>
      <source>Actual and predicted</source>
      <translation>实际值与预测值</translation>
    </message>
    <message>
      <source>Actual, years</source>
      <translation>实际值（年）</translation>
    </message>
    <message>
      <source>Adaptive</source>
      <translation>自适应</translation>
    </message>
    <message>
      <source>Adaptive-rate BP</source>
      <translation>自适应学习率 BP</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>Add a column</source>
      <translation>添加列</translation>
    </message>
    <message>
      <source>Add files</source>
      <translation>添加文件</translation>
    </message>
    <message>
      <source>Add files…</source>
      <translation>添加文件…</translation>
    </message>
    <message>
      <source>Add or derive a column…</source>
      <translation>添加或派生列…</translation>
    </message>
    <message>
      <source>Add row at the end</source>
      <translation>在末尾添加行</translation>
    </message>
    <message>
      <source>Added by you</source>
      <translation>手动添加</translation>
    </message>
    <message>
      <source>Added {files} to the table. Undo takes {n:it|them} out again.</source>
      <translation>已把 {files} 加入表格。可以撤销。</translation>
    </message>
    <message>
      <source>Adds this × the sum of squared weights.</source>
      <translation>适应值另加：此值 × 权值平方和。</translation>
    </message>
    <message>
      <source>Age</source>
      <translation>年龄</translation>
    </message>
    <message>
      <source>Age at onset among similar people who developed {name}</source>
      <translation>已患{name}的相似人群的发病年龄</translation>
    </message>
    <message>
      <source>Age at onset of {name} among similar people in a survey</source>
      <translation>横断面调查中相似人群的{name}发病年龄</translation>
    </message>
    <message>
      <source>Age at onset of {name} for healthy people like this</source>
      <translation>情况相似的健康人的{name}发病年龄</translation>
    </message>
    <message>
      <source>Age between two dates</source>
      <translation>两个日期之间的年龄</translation>
    </message>
    <message>
      <source>Age last healthy</source>
      <translation>末次正常时年龄</translation>
    </message>
    <message>
      <source>Age last seen</source>
      <translation>末次随访年龄</translation>
    </message>
    <message>
      <source>Age of {person}, years</source>
      <translation>{person} 的年龄（岁）</translation>
    </message>
    <message>
      <source>Age, years</source>
      <translation>年龄（岁）</translation>
    </message>
    <message>
      <source>Ages and risks assume that the person lives that long.</source>
      <translation>年龄和风险均假定此人能活到那时。</translation>
    </message>
    <message>
      <source>All are in one unit</source>
      <translation>单位全部相同</translation>
    </message>
    <message>
      <source>All columns</source>
      <translation>所有列</translation>
    </message>
    <message>
      <source>All {n:,} usable rows were in training, so this table cannot test the model.</source>
      <translation>全部 {n:,} 个可用行都参加过训练，因此这张表不能用来检验模型。</translation>
    </message>
    <message>
      <source>Ambiguous</source>
      <translation>有歧义</translation>
    </message>
    <message>
      <source>An attribute</source>
      <translation>是属性</translation>
    </message>
    <message>
      <source>An earlier pressure reached {systolic:g}/{diastolic:g}, which this model counts as the onset. It is only for people who have not had that</source>
      <translation>既往血压曾达到 {systolic:g}/{diastolic:g}，本模型将其视为已发病。模型只适用于从未达到该标准的人</translation>
    </message>
    <message>
      <source>An identifier</source>
      <translation>是编号</translation>
    </message>
    <message>
      <source>An xlsx sheet holds {limit:,} rows. Use .csv.</source>
      <translation>xlsx 工作表最多 {limit:,} 行。请改用 .csv。</translation>
    </message>
    <message>
      <source>Another date</source>
      <translation>其他日期</translation>
    </message>
    <message>
      <source>Ant colony</source>
      <translation>蚁群算法</translation>
    </message>
    <message>
      <source>Appearance</source>
      <translation>外观</translation>
    </message>
    <message>
      <source>Apply a saved set-up</source>
      <translation>应用已存的列设置</translation>
    </message>
    <message>
      <source>Apply a saved set-up…</source>
      <translation>应用已存的列设置…</translation>
    </message>
    <message>
      <source>Arranging rows</source>
      <translation>正在排列各行</translation>
    </message>
    <message>
      <source>As attributes are added</source>
      <translation>逐个加入属性</translation>
    </message>
    <message>
      <source>Attribute</source>
      <translation>属性</translation>
    </message>
    <message>
      <source>Attribute importance</source>
      <translation>属性重要性</translation>
    </message>
    <message>
      <source>Attributes</source>
      <translation>属性</translation>
    </message>
    <message>
      <source>Attributes and missing data</source>
      <translation>属性与缺失数据</translation>
    </message>
    <message>
      <source>Attributes may have been measured after the onset, so this is an association, not a risk.</source>
      <translation>属性可能是发病之后测得的，因此这只是关联，不是风险。</translation>
    </message>
    <message>
      <source>Attributes used: {names}.</source>
      <translation>所用属性：{names}。</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Automatic search</source>
      <translation>自动搜索</translation>
    </message>
    <message>
      <source>BMI</source>
      <translation>体重指数</translation>
    </message>
    <message>
      <source>BMI from weight and height</source>
      <translation>由体重和身高算体重指数</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>后退</translation>
    </message>
    <message>
      <source>Backpropagation</source>
      <translation>反向传播</translation>
    </message>
    <message>
      <source>Based on</source>
      <translation>依据</translation>
    </message>
    <message>
      <source>Basic PSO-BP</source>
      <translation>基本 PSO-BP</translation>
    </message>
    <message>
      <source>Batch</source>
      <translation>批大小</translation>
    </message>
    <message>
      <source>Best</source>
      <translation>最优</translation>
    </message>
    <message>
      <source>Best seed</source>
      <translation>最好的种子</translation>
    </message>
    <message>
      <source>Best so far</source>
      <translation>目前最优</translation>
    </message>
    <message>
      <source>Best: trial {n}. {sentence}</source>
      <translation>最优：第 {n} 次试验。{sentence}</translation>
    </message>
    <message>
      <source>Best: {n} hidden nodes.</source>
      <translation>最优：{n} 个隐节点。</translation>
    </message>
    <message>
      <source>Bins</source>
      <translation>区间数</translation>
    </message>
    <message>
      <source>Boolean reasoning</source>
      <translation>布尔推理</translation>
    </message>
    <message>
      <source>Brier score</source>
      <translation>Brier 分数</translation>
    </message>
    <message>
      <source>Brier score {when}</source>
      <translation>Brier 分数（{when}）</translation>
    </message>
    <message>
      <source>C index</source>
      <translation>C 指数</translation>
    </message>
    <message>
      <source>CSV text</source>
      <translation>CSV 文本</translation>
    </message>
    <message>
      <source>Calibration at {t:g} years</source>
      <translation>{t:g} 年校准图</translation>
    </message>
    <message>
      <source>Calibration by age {t:g}</source>
      <translation>{t:g} 岁前校准图</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Cannot derive {formula} from {sources}. An age needs two date columns, BMI needs weight and height as numbers, and a pressure needs one column such as 120/80.</source>
      <translation>无法由 {sources} 派生 {formula}。年龄需要两个日期列，体重指数需要数值型的体重和身高，血压需要一个形如 120/80 的列。</translation>
    </message>
    <message>
      <source>Cannot open {file}: {reason}.</source>
      <translation>无法打开 {file}：{reason}。</translation>
    </message>
    <message>
      <source>Cannot save {file}: {reason}. Nothing was changed; try another folder.</source>
      <translation>无法保存 {file}：{reason}。原文件未改动，请换一个文件夹。</translation>
    </message>
    <message>
      <source>Cases and healthy people, each seen once (survey)</source>
      <translation>患者和健康人各调查一次（横断面）</translation>
    </message>
    <message>
      <source>Cases like this</source>
      <translation>情况相似的患者</translation>
    </message>
    <message>
      <source>Cases only</source>
      <translation>仅病例</translation>
    </message>
    <message>
      <source>Category</source>
      <translation>分类</translation>
    </message>
    <message>
      <source>Change a role</source>
      <translation>更改角色</translation>
    </message>
    <message>
      <source>Change the kind of table</source>
      <translation>更改表格类型</translation>
    </message>
    <message>
      <source>Change the onset rule</source>
      <translation>更改发病标准</translation>
    </message>
    <message>
      <source>Change…</source>
      <translation>更改…</translation>
    </message>
    <message>
      <source>Checking the table…</source>
      <translation>正在检查表格…</translation>
    </message>
    <message>
      <source>Choose a column for each attribute.</source>
      <translation>请为每个属性选择一列。</translation>
    </message>
    <message>
      <source>Choose a table, or type a query.</source>
      <translation>请选择一张表，或输入查询。</translation>
    </message>
    <message>
      <source>Choose either an onset age or a length of follow-up, not both.</source>
      <translation>发病年龄和随访时长只能选一个。</translation>
    </message>
    <message>
      <source>Choose the column that holds the age at onset.</source>
      <translation>请选择发病年龄所在的列。</translation>
    </message>
    <message>
      <source>Choose who had the onset first.</source>
      <translation>请先选择“是否发病”列。</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>请选择…</translation>
    </message>
    <message>
      <source>Cigarettes a day</source>
      <translation>日吸烟量</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>清空</translation>
    </message>
    <message>
      <source>Clinic</source>
      <translation>医疗机构</translation>
    </message>
    <message>
      <source>Clinician's signature: {line}</source>
      <translation>医生签名：{line}</translation>
    </message>
    <message>
      <source>Clinicians see these words. The file holds no patient's row.</source>
      <translation>临床人员会看到这些文字。模型文件不含任何患者记录。</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>列</translation>
    </message>
    <message>
      <source>Column set-up</source>
      <translation>列设置</translation>
    </message>
    <message>
      <source>Combining the tables</source>
      <translation>正在合并表格</translation>
    </message>
    <message>
      <source>Compare methods</source>
      <translation>方法比较</translation>
    </message>
    <message>
      <source>Completion</source>
      <translation>数据补齐</translation>
    </message>
    <message>
      <source>Compute, in epochs</source>
      <translation>计算量（折合轮数）</translation>
    </message>
    <message>
      <source>Computed</source>
      <translation>自动计算</translation>
    </message>
    <message>
      <source>Condition</source>
      <translation>疾病</translation>
    </message>
    <message>
      <source>Confirm at the next visit</source>
      <translation>须下次体检确认</translation>
    </message>
    <message>
      <source>Confirming on reserved rows</source>
      <translation>正在用预留行确认</translation>
    </message>
    <message>
      <source>Conflicts resolved</source>
      <translation>已分辨的冲突</translation>
    </message>
    <message>
      <source>Constant</source>
      <translation>恒定</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>内容</translation>
    </message>
    <message>
      <source>Convergence</source>
      <translation>收敛曲线</translation>
    </message>
    <message>
      <source>Convert from {unit} to {into}</source>
      <translation>从 {unit} 换算为 {into}</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Core</source>
      <translation>核</translation>
    </message>
    <message>
      <source>Cosine</source>
      <translation>余弦衰减</translation>
    </message>
    <message>
      <source>Coverage</source>
      <translation>覆盖率</translation>
    </message>
    <message>
      <source>Cross-validation</source>
      <translation>交叉验证</translation>
    </message>
    <message>
      <source>Current age</source>
      <translation>当前年龄</translation>
    </message>
    <message>
      <source>Cut</source>
      <translation>剪切</translation>
    </message>
    <message>
      <source>Cuts</source>
      <translation>断点</translation>
    </message>
    <message>
      <source>Cuts…</source>
      <translation>断点…</translation>
    </message>
    <message>
      <source>Damaged</source>
      <translation>已损坏</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>数据</translation>
    </message>
    <message>
      <source>Database</source>
      <translation>数据库</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>日期</translation>
    </message>
    <message>
      <source>Date of birth</source>
      <translation>出生日期</translation>
    </message>
    <message>
      <source>Date: {date}</source>
      <translation>日期：{date}</translation>
    </message>
    <message>
      <source>Day first</source>
      <translation>日在前</translation>
    </message>
    <message>
      <source>Days</source>
      <translation>天</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Delete columns</source>
      <translation>删除列</translation>
    </message>
    <message>
      <source>Delete rows</source>
      <translation>删除行</translation>
    </message>
    <message>
      <source>Delete runs</source>
      <translation>删除训练记录</translation>
    </message>
    <message>
      <source>Delete the run in use, with its model and its tests? Undo brings it back.</source>
      <translation>要删除正在使用的训练记录及其模型和测试结果吗？可通过“撤销”恢复。</translation>
    </message>
    <message>
      <source>Dependency</source>
      <translation>依赖度</translation>
    </message>
    <message>
      <source>Diabetes</source>
      <translation>糖尿病</translation>
    </message>
    <message>
      <source>Diagnosis</source>
      <translation>诊断</translation>
    </message>
    <message>
      <source>Diagnosis or treatment</source>
      <translation>诊断或治疗</translation>
    </message>
    <message>
      <source>Diastolic</source>
      <translation>舒张压</translation>
    </message>
    <message>
      <source>Diastolic pressure</source>
      <translation>舒张压</translation>
    </message>
    <message>
      <source>Diastolic, from 120/80</source>
      <translation>从 120/80 取舒张压</translation>
    </message>
    <message>
      <source>Diet</source>
      <translation>饮食</translation>
    </message>
    <message>
      <source>Different people</source>
      <translation>不同的人</translation>
    </message>
    <message>
      <source>Differs from the preset. Reset to {value}.</source>
      <translation>与预设不同。点击恢复为 {value}。</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>丢弃</translation>
    </message>
    <message>
      <source>Discretiser</source>
      <translation>离散化</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>知道了</translation>
    </message>
    <message>
      <source>Does the swarm help? Eight methods on the same folds, at equal compute.</source>
      <translation>粒子群有用吗？八种方法，同样的分折，同样的计算量。</translation>
    </message>
    <message>
      <source>Drift</source>
      <translation>变化幅度</translation>
    </message>
    <message>
      <source>Drinking</source>
      <translation>饮酒</translation>
    </message>
    <message>
      <source>Drop rows</source>
      <translation>删除不完整行</translation>
    </message>
    <message>
      <source>Duplicated</source>
      <translation>重复</translation>
    </message>
    <message>
      <source>Each change starts a quick preview. Press Start for the full run.</source>
      <translation>每次修改都会快速预览。点“开始”进行完整训练。</translation>
    </message>
    <message>
      <source>Each onset is taken to have come between {column} and the visit that found it.</source>
      <translation>发病时间按介于 {column} 与查出的那次体检之间处理。</translation>
    </message>
    <message>
      <source>Edit cell</source>
      <translation>编辑单元格</translation>
    </message>
    <message>
      <source>Education</source>
      <translation>文化程度</translation>
    </message>
    <message>
      <source>Empty</source>
      <translation>空列</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>编码</translation>
    </message>
    <message>
      <source>Entropy (MDL)</source>
      <translation>信息熵（MDL）</translation>
    </message>
    <message>
      <source>Epoch</source>
      <translation>轮次</translation>
    </message>
    <message>
      <source>Epoch kept</source>
      <translation>保留的轮次</translation>
    </message>
    <message>
      <source>Epochs</source>
      <translation>训练轮数</translation>
    </message>
    <message>
      <source>Equal frequency</source>
      <translation>等频</translation>
    </message>
    <message>
      <source>Error by hidden nodes</source>
      <translation>隐节点数与误差</translation>
    </message>
    <message>
      <source>Every attribute is forced out. Let at least one back in.</source>
      <translation>所有属性都被强制排除了。请至少保留一个。</translation>
    </message>
    <message>
      <source>Every attribute is missing</source>
      <translation>所有属性都缺失</translation>
    </message>
    <message>
      <source>Every particle</source>
      <translation>每个粒子</translation>
    </message>
    <message>
      <source>Every row has the same decision, so no attribute is needed.</source>
      <translation>所有行的决策都相同，因此不需要任何属性。</translation>
    </message>
    <message>
      <source>Every row with an age would count as an onset, though they differ in {column}. Choose it as the event column, or set its meaning to none.</source>
      <translation>有年龄的行都会被算作发病，但它们的 {column} 并不相同。请把它选为“是否发病”列，或把它的含义设为未指定。</translation>
    </message>
    <message>
      <source>Everyone</source>
      <translation>全部</translation>
    </message>
    <message>
      <source>Exam</source>
      <translation>起点</translation>
    </message>
    <message>
      <source>Exam age</source>
      <translation>体检年龄</translation>
    </message>
    <message>
      <source>Exam date</source>
      <translation>体检日期</translation>
    </message>
    <message>
      <source>Examined at {exam:.1f}, and still healthy at {healthy:.1f}.</source>
      <translation>{exam:.1f} 岁起随访，{healthy:.1f} 岁时仍未发病。</translation>
    </message>
    <message>
      <source>Examined at {exam:.1f}, last healthy at {healthy:.1f}, found at {found:.1f}.</source>
      <translation>{exam:.1f} 岁起随访，{healthy:.1f} 岁末次正常，{found:.1f} 岁发现发病。</translation>
    </message>
    <message>
      <source>Example</source>
      <translation>示例</translation>
    </message>
    <message>
      <source>Excel workbook</source>
      <translation>Excel 工作簿</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>Export as PNG or SVG…</source>
      <translation>导出为 PNG 或 SVG…</translation>
    </message>
    <message>
      <source>Export plot</source>
      <translation>导出图表</translation>
    </message>
    <message>
      <source>Export table</source>
      <translation>导出表格</translation>
    </message>
    <message>
      <source>Export table…</source>
      <translation>导出表格…</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>Family history</source>
      <translation>家族史</translation>
    </message>
    <message>
      <source>Fetched {rows:,} rows</source>
      <translation>已读取 {rows:,} 行</translation>
    </message>
    <message>
      <source>Fewer than 1 in 100</source>
      <translation>每 100 人中不到 1 人</translation>
    </message>
    <message>
      <source>Figure (95% interval)</source>
      <translation>指标（95% 区间）</translation>
    </message>
    <message>
      <source>Fill gaps with the mean or mode, or drop their rows.</source>
      <translation>用均值或众数补齐缺失，或删除这些行。</translation>
    </message>
    <message>
      <source>Fill in the form first.</source>
      <translation>请先填完表单。</translation>
    </message>
    <message>
      <source>Filled in with typical values: {parts}.</source>
      <translation>已用典型值填补：{parts}。</translation>
    </message>
    <message>
      <source>Filled with</source>
      <translation>补齐值</translation>
    </message>
    <message>
      <source>Filter rows</source>
      <translation>筛选行</translation>
    </message>
    <message>
      <source>Find</source>
      <translation>查找</translation>
    </message>
    <message>
      <source>Find and replace</source>
      <translation>查找和替换</translation>
    </message>
    <message>
      <source>First rows</source>
      <translation>前几行</translation>
    </message>
    <message>
      <source>First rows of {table}</source>
      <translation>{table} 的前几行</translation>
    </message>
    <message>
      <source>First source row</source>
      <translation>首个源文件行</translation>
    </message>
    <message>
      <source>Fitness is taken on this many rows. 0: all.</source>
      <translation>用这么多行计算适应值。0：全部。</translation>
    </message>
    <message>
      <source>Fitness penalty</source>
      <translation>适应值惩罚</translation>
    </message>
    <message>
      <source>Folds</source>
      <translation>折数</translation>
    </message>
    <message>
      <source>Follow the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>Follow-up</source>
      <translation>随访</translation>
    </message>
    <message>
      <source>For example: adults at our clinic, 2010 to 2024</source>
      <translation>例如：本院 2010 至 2024 年体检的成年人</translation>
    </message>
    <message>
      <source>For this kind of table, choose the column “{role}” above.</source>
      <translation>对于这类表格，请在上方选择“{role}”列。</translation>
    </message>
    <message>
      <source>Force in</source>
      <translation>强制保留</translation>
    </message>
    <message>
      <source>Force out</source>
      <translation>强制排除</translation>
    </message>
    <message>
      <source>Forced in</source>
      <translation>强制保留的属性</translation>
    </message>
    <message>
      <source>Forced out</source>
      <translation>强制排除的属性</translation>
    </message>
    <message>
      <source>Forecasts start from this age</source>
      <translation>预测从此年龄算起</translation>
    </message>
    <message>
      <source>Found</source>
      <translation>发现发病</translation>
    </message>
    <message>
      <source>From</source>
      <translation>下限</translation>
    </message>
    <message>
      <source>GA-BP</source>
      <translation>遗传 BP</translation>
    </message>
    <message>
      <source>Genetic</source>
      <translation>遗传算法</translation>
    </message>
    <message>
      <source>Give a range such as 35..75 or 35.., or values such as north, south.</source>
      <translation>请填写范围，如 35..75 或 35..；或填写取值，如：东院，西院。</translation>
    </message>
    <message>
      <source>Give an SQLite file, postgresql://user@host/database, mysql://user@host/database, mariadb://user@host/database or oracle://user@host/?service_name=name.</source>
      <translation>请填写 SQLite 文件、postgresql://user@host/database、mysql://user@host/database、mariadb://user@host/database 或 oracle://user@host/?service_name=name。</translation>
    </message>
    <message>
      <source>Give each value its own label, as in “1 = male, 2 = female”, not “{text}”.</source>
      <translation>请为每个取值给出不同的标签，如“1 = 男, 2 = 女”，而不是“{text}”。</translation>
    </message>
    <message>
      <source>Glucose</source>
      <translation>血糖</translation>
    </message>
    <message>
      <source>Go to Data</source>
      <translation>转到“数据”</translation>
    </message>
    <message>
      <source>Go to Training</source>
      <translation>转到“训练”</translation>
    </message>
    <message>
      <source>Had it at the first visit</source>
      <translation>首次体检时已发病</translation>
    </message>
    <message>
      <source>Had no onset</source>
      <translation>是否未发病</translation>
    </message>
    <message>
      <source>Had the onset</source>
      <translation>是否发病</translation>
    </message>
    <message>
      <source>Have had the onset, %</source>
      <translation>已发病（%）</translation>
    </message>
    <message>
      <source>Header row</source>
      <translation>表头行</translation>
    </message>
    <message>
      <source>Heart rate</source>
      <translation>心率</translation>
    </message>
    <message>
      <source>Height</source>
      <translation>身高</translation>
    </message>
    <message>
      <source>Held out ({metric}): {reduced:.4g} with reduction, {whole:.4g} with all attributes.</source>
      <translation>留出样本（{metric}）：约简后 {reduced:.4g}，全部属性 {whole:.4g}。</translation>
    </message>
    <message>
      <source>Held-out error, each seed</source>
      <translation>各种子的留出误差</translation>
    </message>
    <message>
      <source>Held-out onsets</source>
      <translation>留出的发病者</translation>
    </message>
    <message>
      <source>Held-out person</source>
      <translation>留出的人</translation>
    </message>
    <message>
      <source>Held-out rows</source>
      <translation>留出行</translation>
    </message>
    <message>
      <source>Hidden activation</source>
      <translation>隐层激活函数</translation>
    </message>
    <message>
      <source>Hidden nodes</source>
      <translation>隐节点数</translation>
    </message>
    <message>
      <source>Highest third</source>
      <translation>最高三分之一</translation>
    </message>
    <message>
      <source>Hold Ctrl to choose several.</source>
      <translation>按住 Ctrl 可多选。</translation>
    </message>
    <message>
      <source>Horizons are up to {limit} numbers of years above 0, not “{text}”.</source>
      <translation>风险年限应为最多 {limit} 个大于 0 的年数，不能是“{text}”。</translation>
    </message>
    <message>
      <source>How attributes are chosen. Exact reducers keep noise.</source>
      <translation>选择属性的方法。精确约简会保留噪声。</translation>
    </message>
    <message>
      <source>How numbers are cut into intervals for the reducer.</source>
      <translation>约简之前如何把数值分成区间。</translation>
    </message>
    <message>
      <source>Identifier</source>
      <translation>标识符</translation>
    </message>
    <message>
      <source>If the {n:,} {n:row|rows} without an onset age are of healthy people, a follow-up or survey model can use them.</source>
      <translation>如果没有发病年龄的 {n:,} 行是健康人，随访或横断面模型可以利用这些行。</translation>
    </message>
    <message>
      <source>If {name}</source>
      <translation>若 {name}</translation>
    </message>
    <message>
      <source>Implausible</source>
      <translation>不合理</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>导入</translation>
    </message>
    <message>
      <source>Import from a database</source>
      <translation>从数据库导入</translation>
    </message>
    <message>
      <source>Import from a database…</source>
      <translation>从数据库导入…</translation>
    </message>
    <message>
      <source>Import options</source>
      <translation>导入选项</translation>
    </message>
    <message>
      <source>Import options…</source>
      <translation>导入选项…</translation>
    </message>
    <message>
      <source>Impossible</source>
      <translation>不可能</translation>
    </message>
    <message>
      <source>Improved PSO-BP</source>
      <translation>改进 PSO-BP</translation>
    </message>
    <message>
      <source>In {column}, an onset is marked by {onset}, and none by {none}.</source>
      <translation>在 {column} 中，{onset}表示已发病，{none}表示未发病。</translation>
    </message>
    <message>
      <source>In {column}, does “{text}” start with the day?</source>
      <translation>{column} 中的“{text}”是日在前吗？</translation>
    </message>
    <message>
      <source>In {column}, what is the comma in “{text}”?</source>
      <translation>{column} 中“{text}”的逗号是什么？</translation>
    </message>
    <message>
      <source>In {table}, nothing says when {columns} were measured. Each wave needs its own date, year or age.</source>
      <translation>{table} 中没有说明 {columns} 的测量时间。每一轮都需要各自的日期、年份或年龄。</translation>
    </message>
    <message>
      <source>Included</source>
      <translation>纳入</translation>
    </message>
    <message>
      <source>Inertia</source>
      <translation>惯性权重</translation>
    </message>
    <message>
      <source>Inertia PSO-BP</source>
      <translation>惯性 PSO-BP</translation>
    </message>
    <message>
      <source>Inner folds</source>
      <translation>内层折数</translation>
    </message>
    <message>
      <source>Insert row</source>
      <translation>插入行</translation>
    </message>
    <message>
      <source>Insert row above</source>
      <translation>在上方插入行</translation>
    </message>
    <message>
      <source>Intervals for equal frequency, and for the decision.</source>
      <translation>等频离散化和决策属性的区间数。</translation>
    </message>
    <message>
      <source>Invented people, for demonstration only</source>
      <translation>虚构人群，仅供演示</translation>
    </message>
    <message>
      <source>Is {column} in days, weeks, months or years?</source>
      <translation>{column} 的单位是天、周、月还是年？</translation>
    </message>
    <message>
      <source>It adds no more than shuffled probes</source>
      <translation>不比随机打乱的探针更有用</translation>
    </message>
    <message>
      <source>It beats shuffled probes</source>
      <translation>胜过随机打乱的探针</translation>
    </message>
    <message>
      <source>It can be saved, but the clinician's form will refuse it.</source>
      <translation>可以保存，但临床表单会拒绝使用。</translation>
    </message>
    <message>
      <source>It is constant, so it tells nobody apart</source>
      <translation>取值恒定，无法区分任何人</translation>
    </message>
    <message>
      <source>It is empty</source>
      <translation>此列为空</translation>
    </message>
    <message>
      <source>It learnt only from people who had the onset, so it does not give a healthy person's risk.</source>
      <translation>模型只学习了已发病的人，因此不能给出健康人的风险。</translation>
    </message>
    <message>
      <source>It learnt only from “{conditions}”.</source>
      <translation>模型仅基于满足“{conditions}”的数据。</translation>
    </message>
    <message>
      <source>It repeats an earlier row</source>
      <translation>与前面某行重复</translation>
    </message>
    <message>
      <source>It tells apart rows that differ in decision</source>
      <translation>能区分决策不同的行</translation>
    </message>
    <message>
      <source>Iteration</source>
      <translation>迭代</translation>
    </message>
    <message>
      <source>Iterations</source>
      <translation>迭代次数</translation>
    </message>
    <message>
      <source>Johnson, approximate</source>
      <translation>Johnson 近似</translation>
    </message>
    <message>
      <source>Johnson, exact</source>
      <translation>Johnson 精确</translation>
    </message>
    <message>
      <source>Keep</source>
      <translation>保留</translation>
    </message>
    <message>
      <source>Keep as a real value</source>
      <translation>保留为真实值</translation>
    </message>
    <message>
      <source>Keeps the best weights so far, without validation.</source>
      <translation>保留目前最优的权值，不做验证。</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>Known after onset</source>
      <translation>发病后才知道的信息</translation>
    </message>
    <message>
      <source>Known only later</source>
      <translation>之后才知道</translation>
    </message>
    <message>
      <source>Known then</source>
      <translation>当时已知</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>Last</source>
      <translation>最后一轮</translation>
    </message>
    <message>
      <source>Last healthy</source>
      <translation>末次正常</translation>
    </message>
    <message>
      <source>Later date</source>
      <translation>较晚的日期</translation>
    </message>
    <message>
      <source>Later than age {age}</source>
      <translation>晚于 {age} 岁</translation>
    </message>
    <message>
      <source>Learning rate</source>
      <translation>学习率</translation>
    </message>
    <message>
      <source>Learnt from {rows:,} records with {onsets:,} onsets, followed for up to {years:.2g} years. For ages {young:.0f} to {old:.0f}.</source>
      <translation>基于 {rows:,} 条记录，其中 {onsets:,} 例发病，最长随访 {years:.2g} 年。适用于 {young:.0f} 至 {old:.0f} 岁。</translation>
    </message>
    <message>
      <source>Learnt from {rows:,} records with {onsets:,} onsets. For ages {young:.0f} to {old:.0f}.</source>
      <translation>学习自 {rows:,} 条记录，其中 {onsets:,} 例发病。适用于 {young:.0f} 至 {old:.0f} 岁。</translation>
    </message>
    <message>
      <source>Leave out of training</source>
      <translation>不参与训练</translation>
    </message>
    <message>
      <source>Length of follow-up</source>
      <translation>随访时长</translation>
    </message>
    <message>
      <source>Let the reducer decide</source>
      <translation>由约简算法决定</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>水平</translation>
    </message>
    <message>
      <source>Levels or usual range</source>
      <translation>水平或常见范围</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <source>Limits</source>
      <translation>局限</translation>
    </message>
    <message>
      <source>Line {line:,} has {found} values for {wanted} columns.</source>
      <translation>第 {line:,} 行有 {found} 个值，但表有 {wanted} 列。</translation>
    </message>
    <message>
      <source>Linear</source>
      <translation>线性</translation>
    </message>
    <message>
      <source>Linear model</source>
      <translation>线性模型</translation>
    </message>
    <message>
      <source>Linked to the {years:g}-year risk, against a typical value (in 100 people)</source>
      <translation>与一般值相比，各项关联的 {years:g} 年风险变化（每 100 人）</translation>
    </message>
    <message>
      <source>Live</source>
      <translation>实时</translation>
    </message>
    <message>
      <source>Load settings…</source>
      <translation>载入参数…</translation>
    </message>
    <message>
      <source>Log scale</source>
      <translation>对数坐标</translation>
    </message>
    <message>
      <source>Lowest third</source>
      <translation>最低三分之一</translation>
    </message>
    <message>
      <source>Manual</source>
      <translation>使用手册</translation>
    </message>
    <message>
      <source>Manual cuts</source>
      <translation>手动断点</translation>
    </message>
    <message>
      <source>Many rows have the same outcome and nearly the same values. Are they different people? If not, add a column that names each row's person.</source>
      <translation>许多行结局相同，各项数值也很接近。它们是不同的人吗？如果不是，请添加一列，标明每行属于谁。</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>平均</translation>
    </message>
    <message>
      <source>Mean Brier score</source>
      <translation>平均 Brier 分数</translation>
    </message>
    <message>
      <source>Mean absolute error, years</source>
      <translation>平均绝对误差（年）</translation>
    </message>
    <message>
      <source>Mean or mode</source>
      <translation>均值或众数</translation>
    </message>
    <message>
      <source>Meaning</source>
      <translation>含义</translation>
    </message>
    <message>
      <source>Measuring held-out error</source>
      <translation>正在测量留出误差</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>合并</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>方法</translation>
    </message>
    <message>
      <source>Middle third</source>
      <translation>中间三分之一</translation>
    </message>
    <message>
      <source>Min to max</source>
      <translation>最小最大归一化</translation>
    </message>
    <message>
      <source>Missing</source>
      <translation>缺失</translation>
    </message>
    <message>
      <source>Missing code</source>
      <translation>缺失值代码</translation>
    </message>
    <message>
      <source>Missing codes</source>
      <translation>缺失值代码</translation>
    </message>
    <message>
      <source>Model report</source>
      <translation>模型报告</translation>
    </message>
    <message>
      <source>Model {id}, trained {date}</source>
      <translation>模型 {id}，训练于 {date}</translation>
    </message>
    <message>
      <source>Model {id}, trained {date} with PSO-BP Desktop {version}</source>
      <translation>模型 {id}，{date} 由 PSO-BP Desktop {version} 训练</translation>
    </message>
    <message>
      <source>Momentum</source>
      <translation>动量因子</translation>
    </message>
    <message>
      <source>Momentum BP</source>
      <translation>动量 BP</translation>
    </message>
    <message>
      <source>Month first</source>
      <translation>月在前</translation>
    </message>
    <message>
      <source>Month of the visit</source>
      <translation>体检月份</translation>
    </message>
    <message>
      <source>Months</source>
      <translation>月</translation>
    </message>
    <message>
      <source>More than 99 in 100</source>
      <translation>每 100 人中超过 99 人</translation>
    </message>
    <message>
      <source>More…</source>
      <translation>更多…</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>下移</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>上移</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Negative log-likelihood</source>
      <translation>负对数似然</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>网络</translation>
    </message>
    <message>
      <source>Networks are trained on each and averaged. 1: one network learns from all rows.</source>
      <translation>每折训练网络并取平均。1：一个网络学习全部行。</translation>
    </message>
    <message>
      <source>New column</source>
      <translation>新列</translation>
    </message>
    <message>
      <source>New onsets</source>
      <translation>新发病</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>下一个</translation>
    </message>
    <message>
      <source>Next patient</source>
      <translation>下一位患者</translation>
    </message>
    <message>
      <source>No attribute helps to tell the decisions apart.</source>
      <translation>没有属性有助于区分决策。</translation>
    </message>
    <message>
      <source>No attribute varies among the training rows.</source>
      <translation>训练行中没有任何属性有变化。</translation>
    </message>
    <message>
      <source>No attributes</source>
      <translation>不用属性</translation>
    </message>
    <message>
      <source>No column can be an attribute. {reasons}</source>
      <translation>没有可作为属性的列。{reasons}</translation>
    </message>
    <message>
      <source>No cut splits it</source>
      <translation>没有断点能分开它</translation>
    </message>
    <message>
      <source>No level has the {n} rows that a figure needs.</source>
      <translation>没有任何水平达到计算所需的 {n} 行。</translation>
    </message>
    <message>
      <source>No reducer is in use</source>
      <translation>未使用约简</translation>
    </message>
    <message>
      <source>No row can be used as a visit: {why}.</source>
      <translation>没有可用的体检记录：{why}。</translation>
    </message>
    <message>
      <source>No row has both a decision and an attribute to reduce.</source>
      <translation>没有同时具备决策和属性的行。</translation>
    </message>
    <message>
      <source>No row has “{text}” in {column}. Give a range such as 35..75, or its values.</source>
      <translation>{column} 中没有符合“{text}”的行。请填写范围（如 35..75）或该列已有的值。</translation>
    </message>
    <message>
      <source>No row is complete. Fill the gaps instead of dropping rows.</source>
      <translation>没有完整的行。请补齐缺失，而不是删除行。</translation>
    </message>
    <message>
      <source>No row is in the training table.</source>
      <translation>没有任何一行出现在训练表中。</translation>
    </message>
    <message>
      <source>No row of {table} names an item.</source>
      <translation>{table} 中没有任何一行写明项目名称。</translation>
    </message>
    <message>
      <source>No tables or views were found.</source>
      <translation>没有找到表或视图。</translation>
    </message>
    <message>
      <source>No tested row has {column}. Everyone was given {value}, so this tests the model without it.</source>
      <translation>受检各行都没有{column}。所有人均按 {value} 填补，因此检验的是缺少该项时的模型。</translation>
    </message>
    <message>
      <source>No usable visit</source>
      <translation>没有可用的体检</translation>
    </message>
    <message>
      <source>No usable visit: {reason}</source>
      <translation>没有可用的体检：{reason}</translation>
    </message>
    <message>
      <source>No value was filled in.</source>
      <translation>没有填补任何值。</translation>
    </message>
    <message>
      <source>No visits were found in {tables}. A table of visits needs a date, a year or an age for each, beside what was measured.</source>
      <translation>在 {tables} 中没有找到体检记录。除测量值外，每次体检还需要日期、年份或年龄。</translation>
    </message>
    <message>
      <source>No, leave it out</source>
      <translation>否，不使用</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>Not added to the open table: {reason}</source>
      <translation>未能加入当前表格：{reason}</translation>
    </message>
    <message>
      <source>Not followed after a healthy visit</source>
      <translation>正常体检后未再随访</translation>
    </message>
    <message>
      <source>Not found</source>
      <translation>未找到</translation>
    </message>
    <message>
      <source>Not in the cohort.</source>
      <translation>未纳入队列。</translation>
    </message>
    <message>
      <source>Not in the cohort. Found at {found:.1f}.</source>
      <translation>未纳入队列。{found:.1f} 岁发现发病。</translation>
    </message>
    <message>
      <source>Not specified</source>
      <translation>未指定</translation>
    </message>
    <message>
      <source>Not used</source>
      <translation>不使用</translation>
    </message>
    <message>
      <source>Not used, with {reason}: {n:row|rows} {rows}.</source>
      <translation>未使用（{reason}）：第 {rows} 行。</translation>
    </message>
    <message>
      <source>Not used: {reason}</source>
      <translation>未使用：{reason}</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>说明</translation>
    </message>
    <message>
      <source>Notes on this table</source>
      <translation>关于本表的说明</translation>
    </message>
    <message>
      <source>Nothing is running.</source>
      <translation>当前没有运行的任务。</translation>
    </message>
    <message>
      <source>Nothing says when the visits in {table} took place. Add a column with the date, the year or the age, or put the year in the file's name.</source>
      <translation>{table} 中没有体检时间。请添加日期、年份或年龄列，或在文件名中写上年份。</translation>
    </message>
    <message>
      <source>Number</source>
      <translation>数值</translation>
    </message>
    <message>
      <source>Observed / expected {when}</source>
      <translation>观察/预期（{when}）</translation>
    </message>
    <message>
      <source>Observed, %</source>
      <translation>观察值（%）</translation>
    </message>
    <message>
      <source>Of those who developed it, %</source>
      <translation>占最终发病者（%）</translation>
    </message>
    <message>
      <source>Of two held-out people, it told who had the onset sooner {model:.0f} times in 100, where chance is 50.</source>
      <translation>在留出人群中任取两人，它每 100 次有 {model:.0f} 次能判断谁先发病，随机猜测为 50 次。</translation>
    </message>
    <message>
      <source>On held-out people it was off by {model:.1f} years on average, against {none:.1f} without attributes.</source>
      <translation>在留出人群中平均偏差 {model:.1f} 年，不用属性时为 {none:.1f} 年。</translation>
    </message>
    <message>
      <source>On {rows:,} rows kept out of the search: {metric} {value:.4g} (95% interval {low:.4g} to {high:.4g}).</source>
      <translation>在未参与搜索的 {rows:,} 行上：{metric} {value:.4g}（95% 区间 {low:.4g} 至 {high:.4g}）。</translation>
    </message>
    <message>
      <source>One person</source>
      <translation>同一个人</translation>
    </message>
    <message>
      <source>One seed gives one result.</source>
      <translation>同一种子得到同一结果。</translation>
    </message>
    <message>
      <source>Only a follow-up gives risks, so only it has horizons.</source>
      <translation>只有随访数据能给出风险，其他数据不能设风险年限。</translation>
    </message>
    <message>
      <source>Only a follow-up model gives risks</source>
      <translation>只有随访模型才给出风险</translation>
    </message>
    <message>
      <source>Only people who had the onset (cases only)</source>
      <translation>只有已发病的人（仅病例）</translation>
    </message>
    <message>
      <source>Only tables can be opened together. Open {file} by itself.</source>
      <translation>只有表格可以一起打开。请单独打开 {file}。</translation>
    </message>
    <message>
      <source>Onset age</source>
      <translation>发病年龄</translation>
    </message>
    <message>
      <source>Onset age, years</source>
      <translation>发病年龄（岁）</translation>
    </message>
    <message>
      <source>Onset at or above, mmHg</source>
      <translation>发病标准（mmHg）</translation>
    </message>
    <message>
      <source>Onset forecast</source>
      <translation>发病预测单</translation>
    </message>
    <message>
      <source>Onset is marked by</source>
      <translation>表示发病的值</translation>
    </message>
    <message>
      <source>Onset later than age {age}</source>
      <translation>发病晚于 {age} 岁</translation>
    </message>
    <message>
      <source>Onset of {name}</source>
      <translation>{name}发病预测</translation>
    </message>
    <message>
      <source>Onsets heap at check-ups about {gap:g} {gap:year|years} apart, so each is taken to have come since the check-up before. If that is wrong, set the years between visits (--visit-gap); 0 says that onsets are dated exactly.</source>
      <translation>发病集中在间隔约 {gap:g} 年的各次体检，因此按发病于上一次体检之后处理。如有不符，请填写体检间隔（--visit-gap）；填 0 表示发病日期是准确的。</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Open or drop your check-up files, a table or a project to train a model, or a model file to predict for one patient. The sample holds the check-ups of invented people.</source>
      <translation>打开或拖入体检文件、表格或项目来训练模型；打开模型文件可为单个患者预测。示例是虚构人群的体检记录。</translation>
    </message>
    <message>
      <source>Open tables, a project or a model</source>
      <translation>打开表格、项目或模型</translation>
    </message>
    <message>
      <source>Open the sample</source>
      <translation>打开示例</translation>
    </message>
    <message>
      <source>Opening</source>
      <translation>正在打开</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>打开…</translation>
    </message>
    <message>
      <source>Or type ? in the field.</source>
      <translation>也可在框中输入 ?。</translation>
    </message>
    <message>
      <source>Original order</source>
      <translation>原始顺序</translation>
    </message>
    <message>
      <source>Other</source>
      <translation>其他</translation>
    </message>
    <message>
      <source>Otherwise similar people: {headline}. This is an association, not a promise.</source>
      <translation>其余情况相似的人：{headline}。这只是关联，不是保证。</translation>
    </message>
    <message>
      <source>Otherwise similar people: {headline}. {share} within {years:g} {years:year|years}. This is an association, not a promise.</source>
      <translation>其余情况相似的人：{headline}。{years:g} 年内{share}发病。这只是关联，不是保证。</translation>
    </message>
    <message>
      <source>Out of date: the data have changed since this was run.</source>
      <translation>已过期：运行之后数据有改动。</translation>
    </message>
    <message>
      <source>Output activation</source>
      <translation>输出层激活函数</translation>
    </message>
    <message>
      <source>Outside your restriction</source>
      <translation>不符合限定条件</translation>
    </message>
    <message>
      <source>Own pull</source>
      <translation>个体加速</translation>
    </message>
    <message>
      <source>PSO-BP Desktop {version}

It works offline. It supports a clinician's judgement and gives no diagnosis.

Built with Qt for Python, under the LGPL.</source>
      <translation>PSO-BP Desktop {version}

离线运行。仅供医生判断时参考，不作诊断。

使用 Qt for Python 构建（LGPL 许可）。</translation>
    </message>
    <message>
      <source>PSO-BP model</source>
      <translation>PSO-BP 模型</translation>
    </message>
    <message>
      <source>PSO-BP project</source>
      <translation>PSO-BP 项目</translation>
    </message>
    <message>
      <source>Paper</source>
      <translation>论文</translation>
    </message>
    <message>
      <source>Particle fitness</source>
      <translation>粒子适应值</translation>
    </message>
    <message>
      <source>Particle swarm</source>
      <translation>粒子群</translation>
    </message>
    <message>
      <source>Particles</source>
      <translation>粒子数</translation>
    </message>
    <message>
      <source>Password</source>
      <translation>密码</translation>
    </message>
    <message>
      <source>Password again</source>
      <translation>确认密码</translation>
    </message>
    <message>
      <source>Paste</source>
      <translation>粘贴</translation>
    </message>
    <message>
      <source>Patient</source>
      <translation>患者</translation>
    </message>
    <message>
      <source>Patient: {name}</source>
      <translation>患者：{name}</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>暂停</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>已暂停</translation>
    </message>
    <message>
      <source>People</source>
      <translation>人数</translation>
    </message>
    <message>
      <source>People are counted once the visits can be read.</source>
      <translation>体检记录能够读取后，这里会显示人数。</translation>
    </message>
    <message>
      <source>People are told apart by {column}, so namesakes may count as one. A patient number is safer.</source>
      <translation>目前按 {column} 区分人员，同名者可能被当作同一人。使用档案号更可靠。</translation>
    </message>
    <message>
      <source>People examined while healthy, then followed (follow-up)</source>
      <translation>健康时体检，之后随访（随访）</translation>
    </message>
    <message>
      <source>People like this</source>
      <translation>情况相似的人</translation>
    </message>
    <message>
      <source>People who came back for check-ups (visits)</source>
      <translation>多次来体检的人（体检记录）</translation>
    </message>
    <message>
      <source>Person</source>
      <translation>个人标识</translation>
    </message>
    <message>
      <source>Person by person</source>
      <translation>逐人对比</translation>
    </message>
    <message>
      <source>Plausible range</source>
      <translation>合理范围</translation>
    </message>
    <message>
      <source>Population</source>
      <translation>人群</translation>
    </message>
    <message>
      <source>Position limit</source>
      <translation>位置上限</translation>
    </message>
    <message>
      <source>Positions and velocities start within ± this.</source>
      <translation>初始位置和速度在 ± 此值之内。</translation>
    </message>
    <message>
      <source>Predict</source>
      <translation>预测</translation>
    </message>
    <message>
      <source>Predict a table</source>
      <translation>批量预测</translation>
    </message>
    <message>
      <source>Predict a table…</source>
      <translation>批量预测…</translation>
    </message>
    <message>
      <source>Predict the age at onset of hypertension from health-check records, offline.</source>
      <translation>根据体检记录离线预测高血压发病年龄。</translation>
    </message>
    <message>
      <source>Predicted</source>
      <translation>预测值</translation>
    </message>
    <message>
      <source>Predicted against actual</source>
      <translation>预测值对实际值</translation>
    </message>
    <message>
      <source>Predicted, %</source>
      <translation>预测值（%）</translation>
    </message>
    <message>
      <source>Predicted, years</source>
      <translation>预测值（年）</translation>
    </message>
    <message>
      <source>Preparing</source>
      <translation>正在准备</translation>
    </message>
    <message>
      <source>Preparing for this computer (only the first time)</source>
      <translation>正在为本机做准备（仅首次）</translation>
    </message>
    <message>
      <source>Preset</source>
      <translation>预设</translation>
    </message>
    <message>
      <source>Pressure {n} {n:visit|visits} ago</source>
      <translation>前第 {n} 次血压</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>上一个</translation>
    </message>
    <message>
      <source>Print a sheet</source>
      <translation>打印预测单</translation>
    </message>
    <message>
      <source>Print…</source>
      <translation>打印…</translation>
    </message>
    <message>
      <source>Problem</source>
      <translation>问题</translation>
    </message>
    <message>
      <source>Project password</source>
      <translation>项目密码</translation>
    </message>
    <message>
      <source>Project password…</source>
      <translation>项目密码…</translation>
    </message>
    <message>
      <source>Purpose and outcome</source>
      <translation>用途与结局</translation>
    </message>
    <message>
      <source>Put back into training</source>
      <translation>恢复参与训练</translation>
    </message>
    <message>
      <source>Query</source>
      <translation>查询</translation>
    </message>
    <message>
      <source>Query {number} ({table}): {reason}</source>
      <translation>第 {number} 个查询（{table}）：{reason}</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>RMSE, years</source>
      <translation>均方根误差（年）</translation>
    </message>
    <message>
      <source>ROSETTA text</source>
      <translation>ROSETTA 文本</translation>
    </message>
    <message>
      <source>Ramps</source>
      <translation>分段数</translation>
    </message>
    <message>
      <source>Random</source>
      <translation>随机</translation>
    </message>
    <message>
      <source>Random starts beat the improved swarm here ({metric}: {gap:+.3g}).</source>
      <translation>在这份数据上，随机初值胜过改进粒子群（{metric}：{gap:+.3g}）。</translation>
    </message>
    <message>
      <source>Rare</source>
      <translation>罕见</translation>
    </message>
    <message>
      <source>Rate schedule</source>
      <translation>学习率策略</translation>
    </message>
    <message>
      <source>Reading</source>
      <translation>正在读取</translation>
    </message>
    <message>
      <source>Reason</source>
      <translation>原因</translation>
    </message>
    <message>
      <source>Recent</source>
      <translation>最近打开</translation>
    </message>
    <message>
      <source>Recommended</source>
      <translation>推荐</translation>
    </message>
    <message>
      <source>Recover</source>
      <translation>恢复</translation>
    </message>
    <message>
      <source>Reducer</source>
      <translation>约简算法</translation>
    </message>
    <message>
      <source>Reducing attributes</source>
      <translation>正在约简属性</translation>
    </message>
    <message>
      <source>Reducing resamples</source>
      <translation>正在约简重抽样</translation>
    </message>
    <message>
      <source>Reduct number</source>
      <translation>约简编号</translation>
    </message>
    <message>
      <source>Reduct to use</source>
      <translation>采用的约简</translation>
    </message>
    <message>
      <source>Reduction</source>
      <translation>约简</translation>
    </message>
    <message>
      <source>Reducts…</source>
      <translation>约简…</translation>
    </message>
    <message>
      <source>Refining by backpropagation</source>
      <translation>正在用反向传播优化</translation>
    </message>
    <message>
      <source>Relative error, %</source>
      <translation>相对误差（%）</translation>
    </message>
    <message>
      <source>Remove the password</source>
      <translation>移除密码</translation>
    </message>
    <message>
      <source>Remove this restriction</source>
      <translation>取消此限定</translation>
    </message>
    <message>
      <source>Repeats the run in use with twice the epochs, and validates it again.</source>
      <translation>以两倍轮数重做当前运行，并重新验证。</translation>
    </message>
    <message>
      <source>Replace all</source>
      <translation>全部替换</translation>
    </message>
    <message>
      <source>Replace with</source>
      <translation>替换为</translation>
    </message>
    <message>
      <source>Report as PDF…</source>
      <translation>PDF 报告…</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>重置</translation>
    </message>
    <message>
      <source>Reset all to the preset</source>
      <translation>全部恢复为预设</translation>
    </message>
    <message>
      <source>Reset zoom (double-click; drag to zoom in)</source>
      <translation>重置缩放（双击；拖动可放大）</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>恢复</translation>
    </message>
    <message>
      <source>Restrict</source>
      <translation>限定</translation>
    </message>
    <message>
      <source>Restrict the cohort</source>
      <translation>限定队列</translation>
    </message>
    <message>
      <source>Restricted to</source>
      <translation>已限定为</translation>
    </message>
    <message>
      <source>Restrict…</source>
      <translation>限定…</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>Retrain as I edit</source>
      <translation>边改边训练</translation>
    </message>
    <message>
      <source>Rise in error if shuffled, %</source>
      <translation>打乱后误差增加（%）</translation>
    </message>
    <message>
      <source>Risks within, years</source>
      <translation>风险年限（年）</translation>
    </message>
    <message>
      <source>Role</source>
      <translation>角色</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>行</translation>
    </message>
    <message>
      <source>Row flow</source>
      <translation>行的去向</translation>
    </message>
    <message>
      <source>Row {row:,} has more cells than the header. A cell that holds the separator, such as 61,5 in a comma-separated file, needs double quotes around it.</source>
      <translation>第 {row:,} 行的单元格比表头多。含分隔符的单元格（如逗号分隔文件中的 61,5）需要加双引号。</translation>
    </message>
    <message>
      <source>Row {row} holds values, not column names. Add a header row, or set the header row to 0 to number the columns.</source>
      <translation>第 {row} 行是数据，不是列名。请添加表头行，或把表头行设为 0 以给各列编号。</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>行数</translation>
    </message>
    <message>
      <source>Rows in each update.</source>
      <translation>每次更新所用的行数。</translation>
    </message>
    <message>
      <source>Rows scored</source>
      <translation>评分行数</translation>
    </message>
    <message>
      <source>Rows with the same {column} are of one person. Is it an identifier, such as a chart number?</source>
      <translation>{column} 相同的行属于同一个人。它是病历号之类的编号吗？</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>规则</translation>
    </message>
    <message>
      <source>Rules…</source>
      <translation>规则…</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>Run again</source>
      <translation>重新运行</translation>
    </message>
    <message>
      <source>Run experiment</source>
      <translation>运行实验</translation>
    </message>
    <message>
      <source>Run the experiment first.</source>
      <translation>请先运行实验。</translation>
    </message>
    <message>
      <source>Run {n}</source>
      <translation>运行 {n}</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>运行记录</translation>
    </message>
    <message>
      <source>R²</source>
      <translation>R²</translation>
    </message>
    <message>
      <source>SQLite file…</source>
      <translation>SQLite 文件…</translation>
    </message>
    <message>
      <source>SQLite, PostgreSQL, MySQL, MariaDB or Oracle. Put a semicolon between queries to combine them. A query can only read. Neither it nor the password is stored.</source>
      <translation>支持 SQLite、PostgreSQL、MySQL、MariaDB 和 Oracle。多个查询用分号隔开即可合并。查询只能读取数据，查询和密码都不会保存。</translation>
    </message>
    <message>
      <source>Same settings.</source>
      <translation>参数相同。</translation>
    </message>
    <message>
      <source>Sample of invented people</source>
      <translation>虚构人群示例</translation>
    </message>
    <message>
      <source>Save as PDF…</source>
      <translation>另存为 PDF…</translation>
    </message>
    <message>
      <source>Save column set-up</source>
      <translation>保存列设置</translation>
    </message>
    <message>
      <source>Save column set-up…</source>
      <translation>保存列设置…</translation>
    </message>
    <message>
      <source>Save model</source>
      <translation>保存模型</translation>
    </message>
    <message>
      <source>Save model…</source>
      <translation>保存模型…</translation>
    </message>
    <message>
      <source>Save project</source>
      <translation>保存项目</translation>
    </message>
    <message>
      <source>Save project as…</source>
      <translation>项目另存为…</translation>
    </message>
    <message>
      <source>Save settings…</source>
      <translation>保存参数…</translation>
    </message>
    <message>
      <source>Save the answers…</source>
      <translation>保存预测结果…</translation>
    </message>
    <message>
      <source>Save the changes to this project?</source>
      <translation>要保存对此项目的更改吗？</translation>
    </message>
    <message>
      <source>Save with this password</source>
      <translation>用此密码保存</translation>
    </message>
    <message>
      <source>Save without a password</source>
      <translation>不设密码保存</translation>
    </message>
    <message>
      <source>Saved {file}</source>
      <translation>已保存 {file}</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>保存…</translation>
    </message>
    <message>
      <source>Saving</source>
      <translation>正在保存</translation>
    </message>
    <message>
      <source>Scaling</source>
      <translation>归一化</translation>
    </message>
    <message>
      <source>Searches hidden nodes, learning rate, momentum, epochs, inertia and weight decay within a time budget.</source>
      <translation>在限定时间内搜索隐节点数、学习率、动量因子、训练轮数、惯性权重和权值衰减。</translation>
    </message>
    <message>
      <source>Searching for starting weights</source>
      <translation>正在搜索初始权值</translation>
    </message>
    <message>
      <source>Seconds</source>
      <translation>秒</translation>
    </message>
    <message>
      <source>See results</source>
      <translation>查看结果</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>随机种子</translation>
    </message>
    <message>
      <source>Select a problem first.</source>
      <translation>请先选择一个问题。</translation>
    </message>
    <message>
      <source>Select a usable visit to see that person's timeline.</source>
      <translation>选中一条可用的体检记录，可查看此人的时间线。</translation>
    </message>
    <message>
      <source>Select one level.</source>
      <translation>请选择一个水平。</translation>
    </message>
    <message>
      <source>Select one run, to use its model and its settings.</source>
      <translation>请选择一次运行，以使用其模型和参数。</translation>
    </message>
    <message>
      <source>Select several to overlay them.</source>
      <translation>选择多项可叠加比较。</translation>
    </message>
    <message>
      <source>Select the runs to delete.</source>
      <translation>请选择要删除的运行。</translation>
    </message>
    <message>
      <source>Select two or more levels. They take the name of the first.</source>
      <translation>请选择两个或更多水平。合并后使用第一个的名称。</translation>
    </message>
    <message>
      <source>Selected attribute</source>
      <translation>所选属性</translation>
    </message>
    <message>
      <source>Set up a column</source>
      <translation>设置列</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>参数</translation>
    </message>
    <message>
      <source>Sex</source>
      <translation>性别</translation>
    </message>
    <message>
      <source>Share, %</source>
      <translation>比例（%）</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>工作表</translation>
    </message>
    <message>
      <source>Show tables</source>
      <translation>列出表</translation>
    </message>
    <message>
      <source>Sigmoid</source>
      <translation>Sigmoid</translation>
    </message>
    <message>
      <source>Significance</source>
      <translation>重要度</translation>
    </message>
    <message>
      <source>Skipped as titles, totals or remarks: {n:row|rows} {rows}.</source>
      <translation>已作为标题、合计或备注跳过：第 {rows} 行。</translation>
    </message>
    <message>
      <source>Smoking</source>
      <translation>吸烟</translation>
    </message>
    <message>
      <source>Some networks read each number as this many ramps, to follow sharp bends. 0: none do.</source>
      <translation>部分网络把每个数值分成这么多段，以跟随急剧变化。0：不分段。</translation>
    </message>
    <message>
      <source>Some rows share their {column}, but not their outcome. Are they of one person?</source>
      <translation>有些行的 {column} 相同，但结局不同。它们是同一个人吗？</translation>
    </message>
    <message>
      <source>Something is running. Cancel it in the status bar, or wait.</source>
      <translation>有任务正在运行。请在状态栏取消，或稍候。</translation>
    </message>
    <message>
      <source>Something went wrong in the app. The details, without any patient data, are in {log}.</source>
      <translation>程序出错了。详细信息（不含患者数据）在 {log}。</translation>
    </message>
    <message>
      <source>Sort ascending</source>
      <translation>升序排列</translation>
    </message>
    <message>
      <source>Sort descending</source>
      <translation>降序排列</translation>
    </message>
    <message>
      <source>Split by {name}</source>
      <translation>按 {name} 分组</translation>
    </message>
    <message>
      <source>Stable</source>
      <translation>稳健</translation>
    </message>
    <message>
      <source>Standard</source>
      <translation>标准化</translation>
    </message>
    <message>
      <source>Standard scores and one input a level, or the paper's 0 to 1 and ordered codes.</source>
      <translation>标准分数且每个水平一个输入，或论文的 0 至 1 归一化与有序编码。</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>开始</translation>
    </message>
    <message>
      <source>Start range</source>
      <translation>初始范围</translation>
    </message>
    <message>
      <source>Starting weights</source>
      <translation>初始权值</translation>
    </message>
    <message>
      <source>State</source>
      <translation>状态</translation>
    </message>
    <message>
      <source>Still healthy, %</source>
      <translation>仍未发病（%）</translation>
    </message>
    <message>
      <source>Still healthy, by risk</source>
      <translation>各风险组的未发病比例</translation>
    </message>
    <message>
      <source>Still to fill in: {fields}.</source>
      <translation>尚未填写：{fields}。</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Stop at this mean squared error on the scaled age. 0: never.</source>
      <translation>归一化年龄的均方误差达到此值即停止。0：不提前停止。</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>汇总</translation>
    </message>
    <message>
      <source>Support</source>
      <translation>支持数</translation>
    </message>
    <message>
      <source>Survey</source>
      <translation>横断面</translation>
    </message>
    <message>
      <source>Survives resampling</source>
      <translation>重抽样保留率</translation>
    </message>
    <message>
      <source>Swarm</source>
      <translation>粒子群</translation>
    </message>
    <message>
      <source>Swarm pull</source>
      <translation>群体加速</translation>
    </message>
    <message>
      <source>Systolic</source>
      <translation>收缩压</translation>
    </message>
    <message>
      <source>Systolic and diastolic, such as 130/80. Reaching either shows the onset.</source>
      <translation>收缩压和舒张压，如 130/80。任一项达到即为发病。</translation>
    </message>
    <message>
      <source>Systolic pressure</source>
      <translation>收缩压</translation>
    </message>
    <message>
      <source>Systolic, from 120/80</source>
      <translation>从 120/80 取收缩压</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>表</translation>
    </message>
    <message>
      <source>Tables and views</source>
      <translation>表和视图</translation>
    </message>
    <message>
      <source>Target error</source>
      <translation>目标误差</translation>
    </message>
    <message>
      <source>Test on another table…</source>
      <translation>用其他表格检验…</translation>
    </message>
    <message>
      <source>Test on {table}</source>
      <translation>用 {table} 检验</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>Text to look for in any column. Or, in the selected column: =text, &gt;140, &lt;=90.</source>
      <translation>在任意列中查找文字。或在所选列中用：=文字、&gt;140、&lt;=90。</translation>
    </message>
    <message>
      <source>That is not the password of {file}.</source>
      <translation>这不是 {file} 的密码。</translation>
    </message>
    <message>
      <source>That password is wrong. Check Caps Lock, and try again.</source>
      <translation>密码错误。请检查大写锁定键后重试。</translation>
    </message>
    <message>
      <source>The Data step needs you first.</source>
      <translation>请先处理“数据”步骤中的问题。</translation>
    </message>
    <message>
      <source>The clipboard takes up to {n:,} cells. Export the table instead.</source>
      <translation>剪贴板最多容纳 {n:,} 个单元格。请改为导出表格。</translation>
    </message>
    <message>
      <source>The current age is needed</source>
      <translation>需要填写当前年龄</translation>
    </message>
    <message>
      <source>The data say too little about the risk within {years:g} {years:year|years}. Choose horizons from {shortest:g} to {longest:g} years.</source>
      <translation>数据不足以估计 {years:g} 年内的风险。请选择 {shortest:g} 至 {longest:g} 年之间的年限。</translation>
    </message>
    <message>
      <source>The database cannot be opened: {reason}.</source>
      <translation>无法打开数据库：{reason}。</translation>
    </message>
    <message>
      <source>The database does not say how its text is encoded. Add the encoding to the end of the address: ?client_encoding=EUC_CN for Chinese, or WIN1252 for Western text.</source>
      <translation>数据库没有说明文本的编码。请在地址末尾加上编码：中文用 ?client_encoding=EUC_CN，西文用 WIN1252。</translation>
    </message>
    <message>
      <source>The database driver is missing. Install “{driver}”.</source>
      <translation>缺少数据库驱动。请安装“{driver}”。</translation>
    </message>
    <message>
      <source>The figures leave out {n:,} {n:row|rows} of people who were in training.</source>
      <translation>各项指标不含参加过训练者的 {n:,} 行。</translation>
    </message>
    <message>
      <source>The follow-up in the data is too short for some risks</source>
      <translation>数据的随访时间太短，部分风险无法给出</translation>
    </message>
    <message>
      <source>The improved swarm beats random starts here ({metric}: {gap:+.3g}).</source>
      <translation>在这份数据上，改进粒子群胜过随机初值（{metric}：{gap:+.3g}）。</translation>
    </message>
    <message>
      <source>The improved swarm makes no clear difference from random starts here ({metric}: {gap:+.3g}).</source>
      <translation>在这份数据上，改进粒子群与随机初值没有明显差别（{metric}：{gap:+.3g}）。</translation>
    </message>
    <message>
      <source>The kept attributes tell the same rows apart</source>
      <translation>保留的属性已能区分同样的行</translation>
    </message>
    <message>
      <source>The largest starting weight.</source>
      <translation>初始权值的最大值。</translation>
    </message>
    <message>
      <source>The last one, or the one with the least validation error.</source>
      <translation>最后一轮，或验证误差最小的一轮。</translation>
    </message>
    <message>
      <source>The longest step in any weight.</source>
      <translation>任一权值每步的最大变化。</translation>
    </message>
    <message>
      <source>The model is of the kind “{kind}”, and these roles are of another.</source>
      <translation>模型的类型是“{kind}”，而这些列的角色属于另一种类型。</translation>
    </message>
    <message>
      <source>The most passes over the rows.</source>
      <translation>遍历全部行的最多次数。</translation>
    </message>
    <message>
      <source>The most steps that the swarm takes.</source>
      <translation>粒子群最多迭代的次数。</translation>
    </message>
    <message>
      <source>The onset is a pressure from {pressure} at one visit, or a recorded diagnosis or treatment.</source>
      <translation>发病指一次体检血压达到 {pressure}，或有诊断、治疗记录。</translation>
    </message>
    <message>
      <source>The onset is a pressure from {pressure} at two visits in a row, or a recorded diagnosis or treatment.</source>
      <translation>发病指连续两次体检血压达到 {pressure}，或有诊断、治疗记录。</translation>
    </message>
    <message>
      <source>The patient's name is printed and never stored.</source>
      <translation>患者姓名只打印，不保存。</translation>
    </message>
    <message>
      <source>The penalty on squared weights. Automatic blends several penalties.</source>
      <translation>对权值平方的惩罚。“自动”会混合多种惩罚。</translation>
    </message>
    <message>
      <source>The plausible range must not end below its start.</source>
      <translation>合理范围的上限不能低于下限。</translation>
    </message>
    <message>
      <source>The printer did not take the page. Save it as PDF instead.</source>
      <translation>打印机未接收此页。请改存为 PDF。</translation>
    </message>
    <message>
      <source>The query failed: {reason}. It must be one SELECT statement.</source>
      <translation>查询失败：{reason}。查询必须是一条 SELECT 语句。</translation>
    </message>
    <message>
      <source>The range ends later than age {age}</source>
      <translation>范围上限晚于 {age} 岁</translation>
    </message>
    <message>
      <source>The rate fades out, stays, or follows the error.</source>
      <translation>学习率逐渐衰减、保持不变或随误差调整。</translation>
    </message>
    <message>
      <source>The reduct alone was less accurate, so more attributes were kept.</source>
      <translation>只用约简的准确度较低，因此多保留了一些属性。</translation>
    </message>
    <message>
      <source>The settings name “{name}”, which is no column.</source>
      <translation>参数中的“{name}”不是任何一列。</translation>
    </message>
    <message>
      <source>The share of conflicts at which approximate Johnson stops.</source>
      <translation>Johnson 近似算法分辨出此比例的冲突即停止。</translation>
    </message>
    <message>
      <source>The share of its velocity that a particle keeps.</source>
      <translation>粒子保留原速度的比例。</translation>
    </message>
    <message>
      <source>The share of the last step that carries on.</source>
      <translation>上一步延续到下一步的比例。</translation>
    </message>
    <message>
      <source>The size makes no clear difference here; {n} hidden nodes did best by a hair.</source>
      <translation>在这份数据上，隐节点数没有明显影响；{n} 个仅略好一点。</translation>
    </message>
    <message>
      <source>The size of each row's step.</source>
      <translation>每一行带来的步长。</translation>
    </message>
    <message>
      <source>The size of the one hidden layer.</source>
      <translation>单隐层的节点数。</translation>
    </message>
    <message>
      <source>The size of the swarm.</source>
      <translation>粒子群的规模。</translation>
    </message>
    <message>
      <source>The stopped run is kept. The validated one stays in use.</source>
      <translation>已保留中途停止的训练，仍使用经过验证的那一次。</translation>
    </message>
    <message>
      <source>The swarm is stable.</source>
      <translation>粒子群是稳定的。</translation>
    </message>
    <message>
      <source>The swarm is unstable: lower the inertia or the pulls.</source>
      <translation>粒子群不稳定：请降低惯性权重或加速因子。</translation>
    </message>
    <message>
      <source>The systolic pressure is not above the diastolic in {n:row|rows} {rows}. Both are taken as missing.</source>
      <translation>第 {rows} 行的收缩压不高于舒张压，两者均按缺失处理。</translation>
    </message>
    <message>
      <source>The systolic pressure is not above the diastolic. Are they swapped?</source>
      <translation>收缩压不高于舒张压。是否填反了？</translation>
    </message>
    <message>
      <source>The table has at least {rows:,} rows and {columns:,} columns. The limits are {max_rows:,} rows, {max_columns:,} columns and {max_cells:,} cells.</source>
      <translation>表格至少有 {rows:,} 行、{columns:,} 列。上限为 {max_rows:,} 行、{max_columns:,} 列、{max_cells:,} 个单元格。</translation>
    </message>
    <message>
      <source>The table is empty: it has no rows of data.</source>
      <translation>表格为空：没有数据行。</translation>
    </message>
    <message>
      <source>The table is too large for xlsx. Use .csv.</source>
      <translation>表格太大，无法保存为 xlsx。请使用 .csv。</translation>
    </message>
    <message>
      <source>The table lacks columns of the kind that this needs.</source>
      <translation>表格中没有所需类型的列。</translation>
    </message>
    <message>
      <source>The training table has changed since this model was trained, so rows deleted from it cannot be recognised.</source>
      <translation>训练表在模型训练后有改动，已从中删除的行无法识别。</translation>
    </message>
    <message>
      <source>The transfer function of the hidden nodes.</source>
      <translation>隐节点的转移函数。</translation>
    </message>
    <message>
      <source>The transfer function of the output node.</source>
      <translation>输出节点的转移函数。</translation>
    </message>
    <message>
      <source>The unsaved work</source>
      <translation>未保存的工作</translation>
    </message>
    <message>
      <source>The visits in the data are too far apart for some risks</source>
      <translation>数据中的体检间隔太长，部分风险无法给出</translation>
    </message>
    <message>
      <source>The visits were too far apart to date an onset within the first {years:g} years, so ages that soon are rough.</source>
      <translation>体检间隔较长，无法确定最初 {years:g} 年内的发病时间，这段时间内的年龄只是粗略估计。</translation>
    </message>
    <message>
      <source>The whole 80% range is later than the data can tell</source>
      <translation>整个 80% 范围都晚于数据所能说明的年龄</translation>
    </message>
    <message>
      <source>The whole pipeline is repeated in each. 0: no validation.</source>
      <translation>每折都重做整个流程。0：不验证。</translation>
    </message>
    <message>
      <source>The years between visits must be from 0 to {limit}, not “{text}”.</source>
      <translation>体检间隔应在 0 至 {limit} 年之间，不能是“{text}”。</translation>
    </message>
    <message>
      <source>The years within which risks are given, such as 1, 3.</source>
      <translation>给出几年内的风险，例如 1, 3。</translation>
    </message>
    <message>
      <source>The {rows:,} rows are taken to be of {people:,} people. Validation keeps each person's rows together.</source>
      <translation>这 {rows:,} 行被视为来自 {people:,} 人。验证时，同一个人的各行分在一起。</translation>
    </message>
    <message>
      <source>Then</source>
      <translation>则</translation>
    </message>
    <message>
      <source>There are {n:,} attributes. The limit is {limit}.</source>
      <translation>共有 {n:,} 个属性，上限为 {limit}。</translation>
    </message>
    <message>
      <source>There is no model yet.</source>
      <translation>还没有模型。</translation>
    </message>
    <message>
      <source>There is no reduct yet.</source>
      <translation>还没有约简结果。</translation>
    </message>
    <message>
      <source>There is no row {row} to take names from.</source>
      <translation>不存在第 {row} 行，无法取列名。</translation>
    </message>
    <message>
      <source>There is no setting “{name}”. `psobp settings` lists them.</source>
      <translation>没有“{name}”这个参数。`psobp settings` 会列出全部参数。</translation>
    </message>
    <message>
      <source>There is no sheet “{sheet}”, only: {sheets}.</source>
      <translation>没有工作表“{sheet}”，只有：{sheets}。</translation>
    </message>
    <message>
      <source>There is no table to combine.</source>
      <translation>没有可合并的表格。</translation>
    </message>
    <message>
      <source>There were too few onsets to rank people by.</source>
      <translation>发病例数太少，无法比较先后。</translation>
    </message>
    <message>
      <source>These sheets of {file} were combined: {sheets}.</source>
      <translation>已合并 {file} 的这些工作表：{sheets}。</translation>
    </message>
    <message>
      <source>They differ in: {settings}</source>
      <translation>不同之处：{settings}</translation>
    </message>
    <message>
      <source>This age is outside the data: hardly anyone like this was still healthy at it</source>
      <translation>此年龄超出数据范围：情况相似的人到这个年龄几乎都已发病</translation>
    </message>
    <message>
      <source>This computer is too busy or short of memory to use the password of {file}. Nothing was changed. Close other programs and try again.</source>
      <translation>本机过于繁忙或内存不足，无法处理 {file} 的密码。未作任何更改。请关闭其他程序后重试。</translation>
    </message>
    <message>
      <source>This format has no sheets.</source>
      <translation>此格式没有工作表。</translation>
    </message>
    <message>
      <source>This is a preview on all rows. Validation repeats the reduction inside each fold.</source>
      <translation>这是在全部行上的预览。验证时每一折都会重新约简。</translation>
    </message>
    <message>
      <source>This model</source>
      <translation>本模型</translation>
    </message>
    <message>
      <source>This model has no skill: it is no better than a baseline that ignores the attributes.</source>
      <translation>本模型没有预测能力：它并不比忽略属性的基线更好。</translation>
    </message>
    <message>
      <source>This model has no skill: on held-out people it did no better than ignoring their attributes.</source>
      <translation>本模型没有预测能力：在留出人群中，它并不比忽略属性更好。</translation>
    </message>
    <message>
      <source>This model has not been validated, so its accuracy is unknown.</source>
      <translation>本模型未经验证，准确度未知。</translation>
    </message>
    <message>
      <source>This model has skill, and it beats a simple linear model, with {gain:.1%} less squared error.</source>
      <translation>本模型有预测能力，且胜过简单的线性模型，平方误差低 {gain:.1%}。</translation>
    </message>
    <message>
      <source>This model has skill, but a simple linear model does better.</source>
      <translation>本模型有预测能力，但简单的线性模型更好。</translation>
    </message>
    <message>
      <source>This model has skill, but it is no better than a simple linear model.</source>
      <translation>本模型有预测能力，但并不比简单的线性模型更好。</translation>
    </message>
    <message>
      <source>This model is miscalibrated, and no better than a baseline that ignores the attributes.</source>
      <translation>本模型校准不良，也不优于不用任何属性的基线。</translation>
    </message>
    <message>
      <source>This model is miscalibrated: on held-out people its risks or ranges did not hold.</source>
      <translation>本模型校准不良：在未参与训练的人群中，它给出的风险或范围与实际不符。</translation>
    </message>
    <message>
      <source>This model tells people apart, but it is miscalibrated: its risks or ranges did not hold, so it fails validation.</source>
      <translation>本模型能区分高低风险，但校准不良：它给出的风险或范围与实际不符，未通过验证。</translation>
    </message>
    <message>
      <source>This needs validated results that are up to date.</source>
      <translation>需要已验证且未过期的结果。</translation>
    </message>
    <message>
      <source>This pressure is at or above {systolic:g}/{diastolic:g}. Measure it again now.</source>
      <translation>血压达到或超过 {systolic:g}/{diastolic:g}，请立即复测。</translation>
    </message>
    <message>
      <source>This reducer compares every pair of distinct rows. With {attributes} attributes its limit is {limit:,} of them, and the table has {rows:,}. Use the reducer “stable” or “greedy”.</source>
      <translation>此算法要比较每一对不同的行。{attributes} 个属性时上限为 {limit:,} 行，而表中有 {rows:,} 行。请改用“稳健”或“Johnson 近似”。</translation>
    </message>
    <message>
      <source>This reducer's limit is {limit:,} clauses, and the table has more. Use the reducer “stable” or “greedy”.</source>
      <translation>此算法最多处理 {limit:,} 个子句，而此表超出了。请改用“稳健”或“Johnson 近似”。</translation>
    </message>
    <message>
      <source>This replaces the combined sheets with one. Undo brings them back.</source>
      <translation>这会用一张工作表替换已合并的内容。撤销可恢复。</translation>
    </message>
    <message>
      <source>This replaces the table and its edits. Undo brings them back.</source>
      <translation>这会替换表格及已做的编辑。撤销即可恢复。</translation>
    </message>
    <message>
      <source>This supports a clinician's judgement and is no diagnosis.</source>
      <translation>本结果仅供医生判断时参考，不是诊断。</translation>
    </message>
    <message>
      <source>This table was combined from several files. Options apply to one file.</source>
      <translation>本表由多个文件合并而成，导入选项只适用于单个文件。</translation>
    </message>
    <message>
      <source>This table's follow-up covers none of the times for which the model gives risks.</source>
      <translation>此表的随访时间没有覆盖模型能给出风险的任何年限。</translation>
    </message>
    <message>
      <source>Thresholds are in mmHg, such as 130/80, not “{text}”.</source>
      <translation>发病标准以 mmHg 为单位，如 130/80，不能是“{text}”。</translation>
    </message>
    <message>
      <source>To</source>
      <translation>上限</translation>
    </message>
    <message>
      <source>To complete by hand for TRIPOD+AI: the source and dates of the data, eligibility, how outcomes and attributes were measured, treatments, the reason for the sample size, ethics approval, funding, and patient involvement.</source>
      <translation>TRIPOD+AI 中需自行补充的内容：数据来源与时间、纳入标准、结局和属性的测量方法、治疗情况、样本量依据、伦理批准、资助以及患者参与。</translation>
    </message>
    <message>
      <source>Too few rows to calibrate a range on: {n} onsets, where {needed} are needed.</source>
      <translation>用于校准范围的行太少：只有 {n} 例发病，需要 {needed} 例。</translation>
    </message>
    <message>
      <source>Too few rows to test on: {needed} are needed, some with an onset. {account}.</source>
      <translation>用于检验的行太少：需要 {needed} 行，且其中有人发病。{account}。</translation>
    </message>
    <message>
      <source>Too few rows: a fit has {n} people, and needs {needed}. Use more folds, or fill gaps instead of dropping rows.</source>
      <translation>行数太少：某次拟合只有 {n} 人，需要 {needed} 人。请增加折数，或补齐缺失而不是删除行。</translation>
    </message>
    <message>
      <source>Too few rows: {people} different people with {onsets} onsets, where {min_people} people and {min_onsets} onsets are needed. {account}.</source>
      <translation>行数太少：只有 {people} 人、{onsets} 例发病，需要 {min_people} 人、{min_onsets} 例发病。{account}。</translation>
    </message>
    <message>
      <source>Total cholesterol</source>
      <translation>总胆固醇</translation>
    </message>
    <message>
      <source>Traditional BP</source>
      <translation>传统 BP</translation>
    </message>
    <message>
      <source>Train further</source>
      <translation>继续训练</translation>
    </message>
    <message>
      <source>Train only on the rows that meet a condition, such as an age range.</source>
      <translation>只用满足条件（如年龄范围）的行训练。</translation>
    </message>
    <message>
      <source>Train with folds above 0, and let the run finish.</source>
      <translation>请把折数设为大于 0，并让训练完成。</translation>
    </message>
    <message>
      <source>Trained on invented people. For demonstration only, never for a patient.</source>
      <translation>用虚构人群训练。仅供演示，切勿用于患者。</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>训练</translation>
    </message>
    <message>
      <source>Training diverged: the error grew instead of falling. Lower the learning rate ({rate:g}) or the momentum ({momentum:g}).</source>
      <translation>训练发散：误差不降反升。请降低学习率（{rate:g}）或动量因子（{momentum:g}）。</translation>
    </message>
    <message>
      <source>Training error</source>
      <translation>训练误差</translation>
    </message>
    <message>
      <source>Training. The faint curves that follow are the validation folds.</source>
      <translation>正在训练。随后出现的浅色曲线是各验证折。</translation>
    </message>
    <message>
      <source>Treatment</source>
      <translation>治疗</translation>
    </message>
    <message>
      <source>Trial</source>
      <translation>试验</translation>
    </message>
    <message>
      <source>Trials</source>
      <translation>各次试验</translation>
    </message>
    <message>
      <source>Tries 3 to 20 hidden nodes, as the paper did. The band is its rule of thumb; the bars are standard errors over folds.</source>
      <translation>按论文的做法尝试 3 至 20 个隐节点。色带是经验公式的范围，竖线是各折的标准误。</translation>
    </message>
    <message>
      <source>Try the sample</source>
      <translation>试用示例</translation>
    </message>
    <message>
      <source>Trying hidden layers of {low} to {high} nodes</source>
      <translation>正在尝试 {low} 至 {high} 个隐节点</translation>
    </message>
    <message>
      <source>Trying settings: trial {n}</source>
      <translation>正在尝试参数：第 {n} 次试验</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>Type the same password in both boxes.</source>
      <translation>请在两栏中输入相同的密码。</translation>
    </message>
    <message>
      <source>Unit</source>
      <translation>单位</translation>
    </message>
    <message>
      <source>Unit of {name}</source>
      <translation>{name} 的单位</translation>
    </message>
    <message>
      <source>Unknown</source>
      <translation>不详</translation>
    </message>
    <message>
      <source>Unmerge</source>
      <translation>取消合并</translation>
    </message>
    <message>
      <source>Unreadable</source>
      <translation>无法读取</translation>
    </message>
    <message>
      <source>Unsaved work from {when} was kept.</source>
      <translation>已保留 {when} 未保存的工作。</translation>
    </message>
    <message>
      <source>Use it as the length of follow-up</source>
      <translation>把它用作随访时长</translation>
    </message>
    <message>
      <source>Use the best</source>
      <translation>采用最优参数</translation>
    </message>
    <message>
      <source>Use this</source>
      <translation>采用</translation>
    </message>
    <message>
      <source>Validating: fold {fold} of {n}</source>
      <translation>正在验证：第 {fold} 折，共 {n} 折</translation>
    </message>
    <message>
      <source>Validation</source>
      <translation>验证</translation>
    </message>
    <message>
      <source>Value labels</source>
      <translation>取值标签</translation>
    </message>
    <message>
      <source>Velocity limit</source>
      <translation>速度上限</translation>
    </message>
    <message>
      <source>View</source>
      <translation>视图</translation>
    </message>
    <message>
      <source>Visit date</source>
      <translation>体检日期</translation>
    </message>
    <message>
      <source>Visit month</source>
      <translation>体检月份</translation>
    </message>
    <message>
      <source>Visits are taken to be {gap:g} {gap:year|years} apart, and each onset to have come since the visit before the one that found it.</source>
      <translation>按每 {gap:g} 年体检一次处理，发病时间介于查出的那次与上一次体检之间。</translation>
    </message>
    <message>
      <source>Visits cannot be {gap:g} years apart: the longest follow-up is {longest:.1f} years.</source>
      <translation>体检间隔不可能是 {gap:g} 年：最长的随访只有 {longest:.1f} 年。</translation>
    </message>
    <message>
      <source>Visits need a column that says whose they are. Choose it in the Data step, or give psobp the option --person.</source>
      <translation>体检记录需要一列标明属于谁。请在“数据”步骤中选择，或在 psobp 中使用 --person。</translation>
    </message>
    <message>
      <source>Visits need a date, a year, the time since the first, or an age. Choose it in the Data step, or give psobp the option --visit-date.</source>
      <translation>体检记录需要日期、年份、距首次体检的时间或年龄。请在“数据”步骤中选择，或在 psobp 中使用 --visit-date。</translation>
    </message>
    <message>
      <source>Visits need the age at the first or at each, or the dates of birth and of the visit. An age that never changes may be today's, so it is not taken unasked. Choose in the Data step, or give psobp the option --exam-age or --birth.</source>
      <translation>体检记录需要首次或每次的年龄，或出生日期和体检日期。始终不变的年龄可能是现在的年龄，因此不会自动采用。请在“数据”步骤中选择，或在 psobp 中使用 --exam-age 或 --birth。</translation>
    </message>
    <message>
      <source>Visits need the systolic pressure. Choose it in the Data step, or give psobp the option --systolic.</source>
      <translation>体检记录需要收缩压。请在“数据”步骤中选择，或在 psobp 中使用 --systolic。</translation>
    </message>
    <message>
      <source>Weeks</source>
      <translation>周</translation>
    </message>
    <message>
      <source>Weight</source>
      <translation>体重</translation>
    </message>
    <message>
      <source>Weight decay</source>
      <translation>权值衰减</translation>
    </message>
    <message>
      <source>What finds the weights that BP starts from.</source>
      <translation>用什么方法寻找 BP 的初始权值。</translation>
    </message>
    <message>
      <source>What if</source>
      <translation>假如</translation>
    </message>
    <message>
      <source>What the column stands for. The patient form warns of a high pressure only in a column that is marked as one.</source>
      <translation>此列代表什么。只有标为血压的列，才会在填写患者信息时提示血压偏高。</translation>
    </message>
    <message>
      <source>Where c1, the pull to a particle's best, starts.</source>
      <translation>c1（趋向个体极值）的起始值。</translation>
    </message>
    <message>
      <source>Where c2, the pull to the swarm's best, starts.</source>
      <translation>c2（趋向全局极值）的起始值。</translation>
    </message>
    <message>
      <source>Where the age last healthy is unknown. 0: onsets are dated exactly.</source>
      <translation>用于不知道末次正常时年龄的情况。0 表示发病日期是准确的。</translation>
    </message>
    <message>
      <source>Whether {column} is filled in predicts the onset implausibly well. Is it known at the exam, while a person is still healthy?</source>
      <translation>仅凭 {column} 是否填写就能预测发病，准确得不合常理。它在体检时（尚未发病时）就已知吗？</translation>
    </message>
    <message>
      <source>Which of the genetic reducts to use.</source>
      <translation>采用遗传算法的第几个约简。</translation>
    </message>
    <message>
      <source>Who is in this table?</source>
      <translation>这张表里是哪些人？</translation>
    </message>
    <message>
      <source>Whole cell</source>
      <translation>整格匹配</translation>
    </message>
    <message>
      <source>With these roles, {n:,} {n:row is|rows are} impossible. Check which column is which, or leave those rows out. {account}.</source>
      <translation>按目前的角色，有 {n:,} 行不合逻辑。请核对各列的角色，或排除这些行。{account}。</translation>
    </message>
    <message>
      <source>Within the 80% range</source>
      <translation>落在 80% 范围内</translation>
    </message>
    <message>
      <source>Without the training table, it is not known whether these people were in training. If they were, the figures flatter the model.</source>
      <translation>没有训练表，无法得知这些人是否参加过训练。若参加过，各项指标会高估模型。</translation>
    </message>
    <message>
      <source>Work it out from two dates…</source>
      <translation>由两个日期计算…</translation>
    </message>
    <message>
      <source>Working out the columns</source>
      <translation>正在识别各列</translation>
    </message>
    <message>
      <source>Worst seed</source>
      <translation>最差的种子</translation>
    </message>
    <message>
      <source>Writing</source>
      <translation>正在写入</translation>
    </message>
    <message>
      <source>Year or day of the visit</source>
      <translation>体检年份或天数</translation>
    </message>
    <message>
      <source>Years</source>
      <translation>年</translation>
    </message>
    <message>
      <source>Years between visits</source>
      <translation>体检间隔（年）</translation>
    </message>
    <message>
      <source>Years since the exam</source>
      <translation>体检后年数</translation>
    </message>
    <message>
      <source>Yes, use it</source>
      <translation>是，使用</translation>
    </message>
    <message>
      <source>You forced it in</source>
      <translation>已被强制保留</translation>
    </message>
    <message>
      <source>You forced it out</source>
      <translation>已被强制排除</translation>
    </message>
    <message>
      <source>Your work is still open, and a copy of it has been kept.</source>
      <translation>您的工作仍然打开，并已保留副本。</translation>
    </message>
    <message>
      <source>a case without an age</source>
      <translation>已发病但没有年龄</translation>
    </message>
    <message>
      <source>a follow-up past any age</source>
      <translation>随访时间超出可能的年龄</translation>
    </message>
    <message>
      <source>a list</source>
      <translation>一个列表</translation>
    </message>
    <message>
      <source>a number from {low} to {high}</source>
      <translation>{low} 至 {high} 之间的数</translation>
    </message>
    <message>
      <source>a visit before birth or past any age</source>
      <translation>体检早于出生或年龄过大</translation>
    </message>
    <message>
      <source>a whole number from {low} to {high}</source>
      <translation>{low} 至 {high} 之间的整数</translation>
    </message>
    <message>
      <source>an age of 0</source>
      <translation>年龄为 0</translation>
    </message>
    <message>
      <source>an impossible age such as {text} in {column}</source>
      <translation>{column} 中有 {text} 等不可能的年龄</translation>
    </message>
    <message>
      <source>at or after an onset</source>
      <translation>发病时或发病后</translation>
    </message>
    <message>
      <source>at {t:g} years</source>
      <translation>{t:g} 年</translation>
    </message>
    <message>
      <source>auto</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>blank</source>
      <translation>空白</translation>
    </message>
    <message>
      <source>by age {t:g}</source>
      <translation>{t:g} 岁前</translation>
    </message>
    <message>
      <source>by its meaning, it is known only after the onset</source>
      <translation>按其含义，它在发病之后才能得知</translation>
    </message>
    <message>
      <source>c1 rises by a and c2 falls by b, each drawn between 0 and this.</source>
      <translation>c1 增加 a，c2 减少 b，二者在 0 与此值之间随机取值。</translation>
    </message>
    <message>
      <source>conflicting dates of birth, over a year apart, for one person</source>
      <translation>同一人的出生日期相差一年以上</translation>
    </message>
    <message>
      <source>core</source>
      <translation>核</translation>
    </message>
    <message>
      <source>diagnosed on the exam day</source>
      <translation>行体检当天已确诊</translation>
    </message>
    <message>
      <source>done</source>
      <translation>已完成</translation>
    </message>
    <message>
      <source>dropped</source>
      <translation>去除</translation>
    </message>
    <message>
      <source>fewer than {n} people differ from the rest in it</source>
      <translation>与其他人取值不同的不足 {n} 人</translation>
    </message>
    <message>
      <source>folds must be 0 (no validation) or at least 2, not “1”.</source>
      <translation>折数必须为 0（不验证）或至少为 2，不能是“1”。</translation>
    </message>
    <message>
      <source>found: {codes}</source>
      <translation>已发现：{codes}</translation>
    </message>
    <message>
      <source>from the swarm</source>
      <translation>接自粒子群</translation>
    </message>
    <message>
      <source>healthy but without an age last seen</source>
      <translation>未发病但没有末次随访年龄</translation>
    </message>
    <message>
      <source>here a higher pressure goes with a later onset, as when it is measured after the onset and stands in for age</source>
      <translation>本表中血压越高发病反而越晚；发病后测得的血压间接反映年龄时就会如此</translation>
    </message>
    <message>
      <source>hypertension</source>
      <translation>高血压</translation>
    </message>
    <message>
      <source>in use</source>
      <translation>使用中</translation>
    </message>
    <message>
      <source>it has one value in all the rows used</source>
      <translation>所用各行取值都相同</translation>
    </message>
    <message>
      <source>it has over {limit} levels</source>
      <translation>水平超过 {limit} 个</translation>
    </message>
    <message>
      <source>it holds patients' diagnoses</source>
      <translation>它记录的是患者的诊断</translation>
    </message>
    <message>
      <source>it is a current age, which caps the onset age</source>
      <translation>这是当前年龄，限定了发病年龄的上限</translation>
    </message>
    <message>
      <source>it is a date</source>
      <translation>这是日期</translation>
    </message>
    <message>
      <source>it is a later outcome, or the time until one</source>
      <translation>它是之后发生的结局，或到该结局的时间</translation>
    </message>
    <message>
      <source>it is an identifier</source>
      <translation>这是标识符</translation>
    </message>
    <message>
      <source>it is averaged with {column}</source>
      <translation>它已与 {column} 取平均</translation>
    </message>
    <message>
      <source>it is empty in the rows used</source>
      <translation>所用各行均为空</translation>
    </message>
    <message>
      <source>it is filled only for cases, or only for the healthy</source>
      <translation>只有患者或只有健康人填了此列</translation>
    </message>
    <message>
      <source>it is free text</source>
      <translation>这是自由文本</translation>
    </message>
    <message>
      <source>it only counts visits or time</source>
      <translation>它只是体检次序或时间</translation>
    </message>
    <message>
      <source>it repeats the outcome</source>
      <translation>它重复了结局</translation>
    </message>
    <message>
      <source>it sums up later visits too</source>
      <translation>它也包含了之后体检的信息</translation>
    </message>
    <message>
      <source>it tells how long the person was followed</source>
      <translation>它反映随访时间的长短</translation>
    </message>
    <message>
      <source>it tells who had the onset</source>
      <translation>它透露了谁已发病</translation>
    </message>
    <message>
      <source>its header says that it is from after the exam</source>
      <translation>从表头看，它是体检之后才记录的</translation>
    </message>
    <message>
      <source>kept</source>
      <translation>保留</translation>
    </message>
    <message>
      <source>last healthy after the onset was found</source>
      <translation>末次正常晚于查出发病</translation>
    </message>
    <message>
      <source>last healthy before the exam</source>
      <translation>末次正常早于体检</translation>
    </message>
    <message>
      <source>last seen before the exam</source>
      <translation>末次随访早于体检</translation>
    </message>
    <message>
      <source>later than {age}</source>
      <translation>晚于 {age}</translation>
    </message>
    <message>
      <source>left out by you</source>
      <translation>行由您排除</translation>
    </message>
    <message>
      <source>marked healthy but given an onset age</source>
      <translation>标为未发病却有发病年龄</translation>
    </message>
    <message>
      <source>merged with another of that visit</source>
      <translation>已与同次体检的其他行合并</translation>
    </message>
    <message>
      <source>needs you</source>
      <translation>待处理</translation>
    </message>
    <message>
      <source>no exam age</source>
      <translation>没有体检年龄</translation>
    </message>
    <message>
      <source>no identifier, or a damaged one</source>
      <translation>编号缺失或损坏</translation>
    </message>
    <message>
      <source>no onset age</source>
      <translation>没有发病年龄</translation>
    </message>
    <message>
      <source>no time of follow-up</source>
      <translation>没有随访时间</translation>
    </message>
    <message>
      <source>no time of visit</source>
      <translation>缺少体检时间</translation>
    </message>
    <message>
      <source>nothing says that it happened before the exam</source>
      <translation>无法确定它发生在体检之前</translation>
    </message>
    <message>
      <source>of people who were in training</source>
      <translation>行属于参加过训练的人</translation>
    </message>
    <message>
      <source>one of {choices}</source>
      <translation>{choices} 之一</translation>
    </message>
    <message>
      <source>onset after the age last seen</source>
      <translation>发病晚于末次随访年龄</translation>
    </message>
    <message>
      <source>onset age {interval}</source>
      <translation>发病年龄 {interval}</translation>
    </message>
    <message>
      <source>onset before the exam</source>
      <translation>发病早于体检</translation>
    </message>
    <message>
      <source>onset neither marked nor ruled out</source>
      <translation>未标明是否发病</translation>
    </message>
    <message>
      <source>optional</source>
      <translation>可选</translation>
    </message>
    <message>
      <source>optional, as 128/82</source>
      <translation>选填，如 128/82</translation>
    </message>
    <message>
      <source>or a diagnosis in</source>
      <translation>或诊断见于</translation>
    </message>
    <message>
      <source>or treatment in</source>
      <translation>或治疗见于</translation>
    </message>
    <message>
      <source>out of date</source>
      <translation>已过期</translation>
    </message>
    <message>
      <source>outside “{conditions}”</source>
      <translation>不符合“{conditions}”</translation>
    </message>
    <message>
      <source>ready</source>
      <translation>就绪</translation>
    </message>
    <message>
      <source>running</source>
      <translation>运行中</translation>
    </message>
    <message>
      <source>stopped</source>
      <translation>已停止</translation>
    </message>
    <message>
      <source>such as 1 = male, 2 = female</source>
      <translation>例如 1 = 男, 2 = 女</translation>
    </message>
    <message>
      <source>telling only the outcome</source>
      <translation>仅用于判定结局</translation>
    </message>
    <message>
      <source>text such as “{text}” in {column}</source>
      <translation>{column} 中有“{text}”等文字</translation>
    </message>
    <message>
      <source>the average</source>
      <translation>平均水平</translation>
    </message>
    <message>
      <source>usually {low:.3g} – {high:.3g}</source>
      <translation>常见 {low:.3g} – {high:.3g}</translation>
    </message>
    <message>
      <source>values outside the model's data</source>
      <translation>取值超出模型的数据范围</translation>
    </message>
    <message>
      <source>without a pressure</source>
      <translation>没有血压</translation>
    </message>
    <message>
      <source>years</source>
      <translation>岁</translation>
    </message>
    <message>
      <source>years to onset {interval}</source>
      <translation>距发病年数 {interval}</translation>
    </message>
    <message>
      <source>you left it out</source>
      <translation>由您排除</translation>
    </message>
    <message>
      <source>{answered:,} answered; {refused:,} with a reason instead. An age later than the data can tell is blank, and its note says so.</source>
      <translation>{answered:,} 行有预测；{refused:,} 行给出了原因。晚于数据所能说明的年龄留空，并在说明中注明。</translation>
    </message>
    <message>
      <source>{column} alone predicts the onset implausibly well. Is it known at the exam, while a person is still healthy?</source>
      <translation>仅凭 {column} 就能预测发病，准确得不合常理。它在体检时（尚未发病时）就已知吗？</translation>
    </message>
    <message>
      <source>{column} cannot be the decision: {reason}.</source>
      <translation>{column} 不能作为决策：{reason}。</translation>
    </message>
    <message>
      <source>{column} conflicts with the person's first visit in {n:row|rows} {rows}. The first visit's is used.</source>
      <translation>第 {rows} 行的 {column} 与此人首次体检不一致，以首次为准。</translation>
    </message>
    <message>
      <source>{column} does not hold dates.</source>
      <translation>{column} 中不是日期。</translation>
    </message>
    <message>
      <source>{column} does not hold pressures in mmHg. If they are in kPa, set its unit.</source>
      <translation>{column} 不是以 mmHg 为单位的血压。若单位是 kPa，请设置其单位。</translation>
    </message>
    <message>
      <source>{column} has over {limit} different values, so it cannot say who had the onset.</source>
      <translation>{column} 有超过 {limit} 种不同的值，不能用来表示是否发病。</translation>
    </message>
    <message>
      <source>{column} has {n:,} damaged {n:identifier|identifiers}, rounded by a spreadsheet. Such rows are not merged into one person.</source>
      <translation>{column} 中有 {n:,} 个标识符被电子表格舍入而损坏。这些行不会被当作同一个人。</translation>
    </message>
    <message>
      <source>{column} holds ages, not lengths of time. In the Data step, make it the onset age; or give it to psobp with --onset-age.</source>
      <translation>{column} 是年龄，不是时长。请在“数据”步骤中把它设为发病年龄，或在 psobp 中用 --onset-age 指定。</translation>
    </message>
    <message>
      <source>{column} holds dates, but the visits have none to compare them with. Take its role away in the Data step, or give psobp the option --diagnosed "".</source>
      <translation>{column} 是日期，但体检记录没有可与之比较的日期。请在“数据”步骤中取消其角色，或在 psobp 中使用 --diagnosed ""。</translation>
    </message>
    <message>
      <source>{column} holds dates, not ages. Derive an age from two dates, in the Data step or with --derive.</source>
      <translation>{column} 是日期而不是年龄。请在“数据”步骤（或用 --derive）由两个日期派生年龄。</translation>
    </message>
    <message>
      <source>{column} holds dates, not lengths of time. In the Data step, make it the onset age and choose the exam date; or give psobp --onset-age and --exam-date.</source>
      <translation>{column} 是日期，不是时长。请在“数据”步骤中把它设为发病年龄并选择体检日期，或在 psobp 中使用 --onset-age 和 --exam-date。</translation>
    </message>
    <message>
      <source>{column} holds dates, so the date of the exam is needed too. Choose it in the Data step, or give it to psobp with --exam-date.</source>
      <translation>{column} 中是日期，因此还需要体检日期。请在“数据”步骤选择，或用 --exam-date 告诉 psobp。</translation>
    </message>
    <message>
      <source>{column} holds lengths of time, not ages. In the Data step, make it the length of follow-up; or give it to psobp with --time.</source>
      <translation>{column} 中是时长，不是年龄。请在“数据”步骤把它设为随访时长，或用 --time 告诉 psobp。</translation>
    </message>
    <message>
      <source>{column} holds {values}. Which marks someone who had the onset?</source>
      <translation>{column} 中有 {values}。哪一个表示已发病？</translation>
    </message>
    <message>
      <source>{column} in {n:,} {n:row|rows} ({share:.1%})</source>
      <translation>{column} {n:,} 行（{share:.1%}）</translation>
    </message>
    <message>
      <source>{column} is computed. Edit {sources} instead.</source>
      <translation>{column} 是计算所得。请改为编辑 {sources}。</translation>
    </message>
    <message>
      <source>{column} is constant: every onset comes at the same time, so there is nothing to learn.</source>
      <translation>{column} 是常数：所有人都在同一时间发病，无从学习。</translation>
    </message>
    <message>
      <source>{column} is given as a limit; assumed the number that it names</source>
      <translation>{column}填写的是限值，按该限值计</translation>
    </message>
    <message>
      <source>{column} is marked as a measurement, not an age. Choose another column, or change its meaning.</source>
      <translation>{column} 被标记为测量值，而不是年龄。请另选一列，或更改其含义。</translation>
    </message>
    <message>
      <source>{column} is missing</source>
      <translation>{column} 缺失</translation>
    </message>
    <message>
      <source>{column} is missing for {n:,} {n:onset|onsets}. The check-up before stands in for it.</source>
      <translation>{n:,} 例发病缺少 {column}，以上一次体检代替。</translation>
    </message>
    <message>
      <source>{column} is missing for {n:,} {n:onset|onsets}. The exam stands in for it.</source>
      <translation>{n:,} 例发病缺少 {column}，以首次体检代替。</translation>
    </message>
    <message>
      <source>{column} is missing; assumed {value}</source>
      <translation>{column}缺失，按 {value} 计算</translation>
    </message>
    <message>
      <source>{column} is of a very different size in {table} than in {first}. If its unit differs, put that in its header, as in “weight (lb)”.</source>
      <translation>{column} 在 {table} 中的数值与 {first} 相差很大。若单位不同，请写在表头中，如“体重(斤)”。</translation>
    </message>
    <message>
      <source>{column} is the same at all of a person's visits. Was it known at the first?</source>
      <translation>{column} 在同一人的各次体检中都相同。首次体检时是否已知？</translation>
    </message>
    <message>
      <source>{column} is used as you asked, but {reason}. Accuracy will look better than it is.</source>
      <translation>已按要求使用 {column}，但{reason}。准确度会显得虚高。</translation>
    </message>
    <message>
      <source>{column} may mix {units}. Which unit is “{text}” in?</source>
      <translation>{column} 可能混用了 {units}。“{text}”是哪个单位？</translation>
    </message>
    <message>
      <source>{column} never holds {value}. It holds {values}.</source>
      <translation>{column} 中没有{value}，只有 {values}。</translation>
    </message>
    <message>
      <source>{column} seems to mix two units. Are numbers such as {text} ({n:,} {n:row|rows}) in another unit than {into}?</source>
      <translation>{column} 似乎混用了两种单位。{text} 这类数值（{n:,} 行）的单位是否不是 {into}？</translation>
    </message>
    <message>
      <source>{column} {name}</source>
      <translation>{column} {name}</translation>
    </message>
    <message>
      <source>{column}: a date without a day, such as “{text}”, counts as the 15th of its month.</source>
      <translation>{column}：“{text}”这类只有年月的日期按当月 15 日计。</translation>
    </message>
    <message>
      <source>{column}: a limit such as “{text}” counts as the number that it names ({n:,} {n:cell|cells}).</source>
      <translation>{column}：“{text}”这类超出检测限的结果按限值计（{n:,} 个单元格）。</translation>
    </message>
    <message>
      <source>{column}: no other row has this level; is it a slip?</source>
      <translation>{column}：只有这一行是此水平，是否笔误？</translation>
    </message>
    <message>
      <source>{column}: the model knows too few people with “{text}”; assumed {value}</source>
      <translation>{column}：建模数据中“{text}”的人数太少，已按 {value} 计算</translation>
    </message>
    <message>
      <source>{column}: {n:,} {n:level|levels} of fewer than {crowd} people {n:is|are} pooled as “{pool}”.</source>
      <translation>{column}：{n:,} 个不足 {crowd} 人的类别已合并为“{pool}”。</translation>
    </message>
    <message>
      <source>{column}: {n:,} {n:level|levels} of fewer than {crowd} people {n:is|are} taken as missing.</source>
      <translation>{column}：{n:,} 个不足 {crowd} 人的类别已按缺失处理。</translation>
    </message>
    <message>
      <source>{column}: {text}</source>
      <translation>{column}：{text}</translation>
    </message>
    <message>
      <source>{column}: {text} could be in either unit</source>
      <translation>{column}：无法判断 {text} 用的是哪个单位</translation>
    </message>
    <message>
      <source>{column}: {text} is a code for “missing”. Type the measurement, or leave the field empty</source>
      <translation>{column}：{text} 是缺失值代码。请输入实测值，或将此项留空</translation>
    </message>
    <message>
      <source>{column}: {text} is not a plausible value</source>
      <translation>{column}：{text} 不是合理的值</translation>
    </message>
    <message>
      <source>{column}: {text} is not one of {choices}</source>
      <translation>{column}：{text} 不是可选值（{choices}）</translation>
    </message>
    <message>
      <source>{column}: {text} is outside the data that the model learnt from ({low:.4g} to {high:.4g})</source>
      <translation>{column}：{text} 超出了模型学习过的范围（{low:.4g} 至 {high:.4g}）</translation>
    </message>
    <message>
      <source>{column}: {text} is taken as a code for “missing”</source>
      <translation>{column}：{text} 已视为缺失值代码</translation>
    </message>
    <message>
      <source>{column}: “{text}” can be read in two ways</source>
      <translation>{column}：“{text}”有两种读法</translation>
    </message>
    <message>
      <source>{column}: “{text}” cannot be read as a number</source>
      <translation>{column}：“{text}”无法读作数字</translation>
    </message>
    <message>
      <source>{column}: “{text}” is a level that the model has not seen. It knows {levels}</source>
      <translation>{column}：模型没有见过“{text}”这个水平。它只认识 {levels}</translation>
    </message>
    <message>
      <source>{column}: “{text}” is damaged; a spreadsheet rounded its digits</source>
      <translation>{column}：“{text}”已损坏，其数字被电子表格舍入了</translation>
    </message>
    <message>
      <source>{column}: “{text}” is not a date with a four-digit year</source>
      <translation>{column}：“{text}”不是含四位年份的日期</translation>
    </message>
    <message>
      <source>{example}. Taken as missing in {n:row|rows} {rows}.</source>
      <translation>{example}。第 {rows} 行按缺失处理。</translation>
    </message>
    <message>
      <source>{file} cannot be read as text in one encoding. Choose the encoding, or save the file again as UTF-8.</source>
      <translation>{file} 无法按同一种编码读取。请选择编码，或把文件另存为 UTF-8。</translation>
    </message>
    <message>
      <source>{file} cannot be used for patients. {reason}</source>
      <translation>{file} 不能用于患者。{reason}</translation>
    </message>
    <message>
      <source>{file} comes from a newer PSO-BP Desktop. Upgrade to open it.</source>
      <translation>{file} 来自更新版本的 PSO-BP Desktop。请升级后再打开。</translation>
    </message>
    <message>
      <source>{file} exists. Replace it?</source>
      <translation>{file} 已存在。要替换吗？</translation>
    </message>
    <message>
      <source>{file} has a password.</source>
      <translation>{file} 设有密码。</translation>
    </message>
    <message>
      <source>{file} holds {size:,.0f} MB. The limit is {limit:,.0f} MB.</source>
      <translation>{file} 有 {size:,.0f} MB，上限为 {limit:,.0f} MB。</translation>
    </message>
    <message>
      <source>{file} is a database. Import it with a query.</source>
      <translation>{file} 是数据库。请用查询导入。</translation>
    </message>
    <message>
      <source>{file} is damaged or cut short. Copy it again.</source>
      <translation>{file} 已损坏或不完整。请重新复制。</translation>
    </message>
    <message>
      <source>{file} is damaged or was altered after saving, so its answers cannot be trusted.</source>
      <translation>{file} 已损坏或保存后被改动，其结果不可信。</translation>
    </message>
    <message>
      <source>{file} is damaged, protected by a password, or not a table. These open: delimited text, xlsx, xls, ods, HTML, SPSS, Stata, SAS and ROSETTA text.</source>
      <translation>{file} 已损坏、有密码保护或不是表格。可以打开：分隔文本、xlsx、xls、ods、HTML、SPSS、Stata、SAS 和 ROSETTA 文本。</translation>
    </message>
    <message>
      <source>{file} is damaged, so no password will open it. Use a backup copy.</source>
      <translation>{file} 已损坏，任何密码都无法打开。请使用备份。</translation>
    </message>
    <message>
      <source>{file} is empty.</source>
      <translation>{file} 是空文件。</translation>
    </message>
    <message>
      <source>{file} is not a PSO-BP model file, or is damaged.</source>
      <translation>{file} 不是 PSO-BP 模型文件，或已损坏。</translation>
    </message>
    <message>
      <source>{file} is not a PSO-BP project, or is damaged.</source>
      <translation>{file} 不是 PSO-BP 项目，或已损坏。</translation>
    </message>
    <message>
      <source>{file} is not a saved column set-up.</source>
      <translation>{file} 不是已保存的列设置。</translation>
    </message>
    <message>
      <source>{file} is not a settings file.</source>
      <translation>{file} 不是参数文件。</translation>
    </message>
    <message>
      <source>{file} is open in another program, such as Excel. Nothing was changed; close it there and save again.</source>
      <translation>{file} 正被其他程序（如 Excel）打开。原文件未改动，请在该程序中关闭它后重新保存。</translation>
    </message>
    <message>
      <source>{file} is open in another window, so it was not replaced. Save under another name.</source>
      <translation>{file} 已在另一个窗口中打开，因此未被替换。请换一个名称保存。</translation>
    </message>
    <message>
      <source>{file} is open in another window, so this is a copy. To keep changes, save it under another name.</source>
      <translation>{file} 已在另一个窗口中打开，此处为副本。如需保留更改，请换一个名称保存。</translation>
    </message>
    <message>
      <source>{file} is read-only. Nothing was changed; save under another name, or allow writing in the file's properties.</source>
      <translation>{file} 是只读文件。原文件未改动，请另取文件名保存，或在文件属性中取消只读。</translation>
    </message>
    <message>
      <source>{file} was changed elsewhere after you opened it. To keep both versions, save yours under another name.</source>
      <translation>{file} 在您打开之后已在别处被修改。如需保留两个版本，请换一个名称保存。</translation>
    </message>
    <message>
      <source>{file}, row {row}</source>
      <translation>{file} 第 {row} 行</translation>
    </message>
    <message>
      <source>{file}: {n:,} {n:row|rows}</source>
      <translation>{file}：{n:,} 行</translation>
    </message>
    <message>
      <source>{first} ({n:,} {n:row|rows}: {rows})</source>
      <translation>{first}（{n:,} 行：{rows}）</translation>
    </message>
    <message>
      <source>{help} Allowed: {allowed}.</source>
      <translation>{help}允许：{allowed}。</translation>
    </message>
    <message>
      <source>{k:,} of {n:,}: {origin}</source>
      <translation>第 {k:,} 个，共 {n:,} 个：{origin}</translation>
    </message>
    <message>
      <source>{kept} of {n} {n:attribute is|attributes are} kept.</source>
      <translation>{n} 个属性中保留 {kept} 个。</translation>
    </message>
    <message>
      <source>{method}, seed {n} of {seeds}</source>
      <translation>{method}，第 {n} 个种子，共 {seeds} 个</translation>
    </message>
    <message>
      <source>{n:,} more {n:note|notes}…</source>
      <translation>另有 {n:,} 条说明…</translation>
    </message>
    <message>
      <source>{n:,} rows were in training, and the other {rest:,} are too few to test the model.</source>
      <translation>{n:,} 行参加过训练，其余 {rest:,} 行太少，不足以检验模型。</translation>
    </message>
    <message>
      <source>{n:,} shown</source>
      <translation>显示 {n:,} 行</translation>
    </message>
    <message>
      <source>{n:,} used</source>
      <translation>使用 {n:,} 行</translation>
    </message>
    <message>
      <source>{n:,} with {reason}</source>
      <translation>{n:,} 行{reason}</translation>
    </message>
    <message>
      <source>{n:,} {n:onset has|onsets have} a wait that rounds to 0, and {n:is|are} taken to have come soon after the exam. Leave out anyone who was diagnosed at it.</source>
      <translation>{n:,} 例发病的随访时长取整后为 0，按体检后不久发病处理。若有人在体检时已确诊，请将其排除。</translation>
    </message>
    <message>
      <source>{n:,} {n:problem|problems} and {gaps:,} missing {gaps:value|values}</source>
      <translation>{n:,} 个问题，{gaps:,} 个缺失值</translation>
    </message>
    <message>
      <source>{n:,} {n:row duplicates|rows duplicate} the person and time of another ({n:row|rows} {rows}). Their readings are averaged.</source>
      <translation>{n:,} 行与其他行的人员和时间相同（第 {rows} 行），其测量值已取平均。</translation>
    </message>
    <message>
      <source>{n:,} {n:row|rows}</source>
      <translation>{n:,} 行</translation>
    </message>
    <message>
      <source>{n:,} {n:row|rows} that {column} marks as healthy would count as onsets. Choose it as the event column, or leave those rows out.</source>
      <translation>{column} 标为未发病的 {n:,} 行会被算作发病。请把它选为“是否发病”列，或排除这些行。</translation>
    </message>
    <message>
      <source>{n:,} {n:row|rows}: {parts}</source>
      <translation>共 {n:,} 行：{parts}</translation>
    </message>
    <message>
      <source>{n:,} {reason}</source>
      <translation>{n:,} {reason}</translation>
    </message>
    <message>
      <source>{name} is not an attribute: {reason}.</source>
      <translation>{name} 不作为属性：{reason}。</translation>
    </message>
    <message>
      <source>{name} must be {allowed}, not “{value}”.</source>
      <translation>{name}必须是 {allowed}，不能是“{value}”。</translation>
    </message>
    <message>
      <source>{name}: drag a cut to move it</source>
      <translation>{name}：拖动可移动断点</translation>
    </message>
    <message>
      <source>{name}: {why}</source>
      <translation>{name}：{why}</translation>
    </message>
    <message>
      <source>{n} seconds</source>
      <translation>{n} 秒</translation>
    </message>
    <message>
      <source>{n} seeds</source>
      <translation>{n} 个种子</translation>
    </message>
    <message>
      <source>{n}-fold cross-validation of the whole pipeline, with a person's rows in one fold. Brackets hold 95% intervals, from a bootstrap over people.</source>
      <translation>对整个流程做 {n} 折交叉验证，同一个人的各行在同一折。括号内为按人自助抽样得到的 95% 区间。</translation>
    </message>
    <message>
      <source>{obstacle} To answer a question or change a column, open that table by itself, settle it in the Data step, and save it as a project. Then choose that project here.</source>
      <translation>{obstacle} 如需回答问题或修改某列，请单独打开那张表，在“数据”步骤中处理后保存为项目，再在此处选择该项目。</translation>
    </message>
    <message>
      <source>{onsets:,} {onsets:onset|onsets} in {years:,.0f} person-years from birth; median age at the end {median:.1f}</source>
      <translation>{onsets:,} 例发病，自出生起共 {years:,.0f} 人年；终点年龄中位数 {median:.1f} 岁</translation>
    </message>
    <message>
      <source>{onsets:,} {onsets:onset|onsets} in {years:,.0f} person-years; median follow-up {median:.1f} years</source>
      <translation>{onsets:,} 例发病，共 {years:,.0f} 人年；中位随访 {median:.1f} 年</translation>
    </message>
    <message>
      <source>{question} Answer in the Data step, or give psobp the option --event {column}=VALUE.</source>
      <translation>{question}请在“数据”步骤回答，或给 psobp 加上选项 --event {column}=VALUE。</translation>
    </message>
    <message>
      <source>{question} Answer in the Data step, or give psobp the option --unit {column}=UNIT.</source>
      <translation>{question}请在“数据”步骤回答，或给 psobp 加上选项 --unit {column}=UNIT。</translation>
    </message>
    <message>
      <source>{question} Answer in the Data step, or give psobp the option --{role} {column}=VALUE if so, and --{role} "" if not.</source>
      <translation>{question}请在“数据”步骤中回答；在 psobp 中，若是则使用 --{role} {column}=VALUE，若否则使用 --{role} ""。</translation>
    </message>
    <message>
      <source>{question} Answer in the Data step, or give psobp the option --{role} {column}=VALUE.</source>
      <translation>{question}请在“数据”步骤中回答，或在 psobp 中使用 --{role} {column}=VALUE。</translation>
    </message>
    <message>
      <source>{question} Answer in the Data step, or give psobp the option {option}.</source>
      <translation>{question}请在“数据”步骤回答，或给 psobp 加上选项 {option}。</translation>
    </message>
    <message>
      <source>{share} people like this within {years:g} {years:year|years}</source>
      <translation>{years:g} 年内，情况相似者{share}发病</translation>
    </message>
    <message>
      <source>{span}, or auto</source>
      <translation>{span}，或自动</translation>
    </message>
    <message>
      <source>{suffix} cannot be written. Use .csv, .xlsx or .txt.</source>
      <translation>无法写入 {suffix}。请用 .csv、.xlsx 或 .txt。</translation>
    </message>
    <message>
      <source>{systolic} is mostly below {diastolic}. Check which pressure is which.</source>
      <translation>{systolic} 大多低于 {diastolic}。请核对哪一列是收缩压。</translation>
    </message>
    <message>
      <source>{tables} cannot be combined, because their visits are dated in different ways. {table} has neither dates nor years.</source>
      <translation>{tables} 记录体检时间的方式不同，无法合并。{table} 既没有日期也没有年份。</translation>
    </message>
    <message>
      <source>{tables} cannot be combined: no column names the same people in all of them. Their identifiers are: {columns}.</source>
      <translation>{tables} 无法合并：没有一列能在所有表中对应同一批人。各表的编号列：{columns}。</translation>
    </message>
    <message>
      <source>{table} gives only the year of some visits, so they are dated 1 July.</source>
      <translation>{table} 中部分体检只有年份，按 7 月 1 日计。</translation>
    </message>
    <message>
      <source>{table} has no column that says whose each row is, so it cannot be combined. It needs one such as “patient id”.</source>
      <translation>{table} 没有标明每行属于谁的列（如“档案号”），无法合并。</translation>
    </message>
    <message>
      <source>{table} has no column “{name}”. Its columns are: {columns}.</source>
      <translation>{table} 没有“{name}”列。它的列有：{columns}。</translation>
    </message>
    <message>
      <source>{table} has no column “{name}”. Rename the one that takes its place, or give it to psobp with {option}. The columns are: {columns}.</source>
      <translation>{table} 中没有“{name}”列。请重命名对应的列，或在 psobp 中用 {option} 指定。现有的列：{columns}。</translation>
    </message>
    <message>
      <source>{table} has no rows.</source>
      <translation>{table} 没有数据行。</translation>
    </message>
    <message>
      <source>{table} has no systolic pressures, so its visits cannot show who had the onset.</source>
      <translation>{table} 没有收缩压，无法从就诊记录判断谁已发病。</translation>
    </message>
    <message>
      <source>{table} holds the same as {first}, so it is used only once.</source>
      <translation>{table} 与 {first} 内容相同，只使用一次。</translation>
    </message>
    <message>
      <source>{table} lacks {n:a column|columns} that the model needs: {names}.</source>
      <translation>{table} 缺少模型所需的列：{names}。</translation>
    </message>
    <message>
      <source>{table}: in {n:,} {n:row|rows}, {column} is not as in {people}. The visit's own is kept ({n:row|rows} {rows}).</source>
      <translation>{table}：有 {n:,} 行的 {column} 与 {people} 不一致，以体检记录为准（第 {rows} 行）。</translation>
    </message>
    <message>
      <source>{table}: no visit is filled in for {n:,} {n:person|people} ({n:row|rows} {rows}).</source>
      <translation>{table}：{n:,} 人没有填写任何体检（第 {rows} 行）。</translation>
    </message>
    <message>
      <source>{table}: skipped {n:,} {n:row|rows} without the name of an item ({n:row|rows} {rows}).</source>
      <translation>{table}：跳过了 {n:,} 行没有项目名称的记录（第 {rows} 行）。</translation>
    </message>
    <message>
      <source>{table}: these columns do not describe a visit, and were left behind: {columns}.</source>
      <translation>{table}：这些列与体检无关，未予保留：{columns}。</translation>
    </message>
    <message>
      <source>{table}: {column} is in {unit}, which cannot be converted to {into}. Those cells count as unreadable.</source>
      <translation>{table}：{column} 的单位是 {unit}，无法换算为 {into}。这些单元格按无法识别处理。</translation>
    </message>
    <message>
      <source>{table}: {column} was converted from {unit} to {into}.</source>
      <translation>{table}：{column} 已从 {unit} 换算为 {into}。</translation>
    </message>
    <message>
      <source>{table}: {n:,} {n:person has|people have} no visit ({n:row|rows} {rows}).</source>
      <translation>{table}：{n:,} 人没有体检记录（第 {rows} 行）。</translation>
    </message>
    <message>
      <source>{table}: {n:,} {n:row gives|rows give} a person another {column} than an earlier row does. The earlier is used ({n:row|rows} {rows}).</source>
      <translation>{table}：{n:,} 行的 {column} 与同一人前面的行不同，以前面的为准（第 {rows} 行）。</translation>
    </message>
    <message>
      <source>{table}: {n:,} {n:visit repeats|visits repeat} an earlier one exactly ({n:row|rows} {rows}).</source>
      <translation>{table}：{n:,} 次体检与前面的记录完全重复（第 {rows} 行）。</translation>
    </message>
    <message>
      <source>{table}: {note}</source>
      <translation>{table}：{note}</translation>
    </message>
    <message>
      <source>{table}: {people:,} {people:person is|people are} not in the table of people. Their visits are kept ({n:row|rows} {rows}).</source>
      <translation>{table}：{people:,} 人不在人员表中，其体检记录仍保留（第 {rows} 行）。</translation>
    </message>
    <message>
      <source>{unit}</source>
      <translation>{unit}</translation>
    </message>
    <message>
      <source>{value} ({low} to {high})</source>
      <translation>{value}（{low} 至 {high}）</translation>
    </message>
    <message>
      <source>{value} ({n:,})</source>
      <translation>{value}（{n:,} 行）</translation>
    </message>
    <message>
      <source>{visits:,} visits of {people:,} people. Within your restriction, {included:,} {included:was|were} healthy and came back; {onsets:,} had the onset.</source>
      <translation>{people:,} 人的 {visits:,} 次体检。在限定条件内，{included:,} 人体检正常且有复查，其中 {onsets:,} 人发病。</translation>
    </message>
    <message>
      <source>{visits:,} {visits:visit|visits} of {people:,} {people:person|people}. {included:,} {included:was|were} healthy at the first visit and came back; {onsets:,} had the onset.</source>
      <translation>{people:,} 人的 {visits:,} 次体检。{included:,} 人首次体检正常且有复查，其中 {onsets:,} 人发病。</translation>
    </message>
    <message>
      <source>{years:g}-year risk</source>
      <translation>{years:g} 年风险</translation>
    </message>
    <message>
      <source>“{text}” is not a number.</source>
      <translation>“{text}”不是数字。</translation>
    </message>
    <message>
      <source>“{text}” is not a pressure in mmHg such as 128/82</source>
      <translation>“{text}”不是以 mmHg 为单位的血压（如 128/82）</translation>
    </message>
    <message>
      <source>“{value}”</source>
      <translation>“{value}”</translation>
    </message>
  </context>
</TS>
