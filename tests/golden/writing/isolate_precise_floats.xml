<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="t" type="Parameter" version="opset1"><data shape="?,1" element_type="f32"/><output><port id="0" precision="FP32" names="t"><dim>-1</dim><dim>1</dim></port></output></layer>
<layer id="1" name="s/Const" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="2" name="s/Const_1" type="Const" version="opset1"><data element_type="boolean" shape="" offset="8" size="1"/><output><port id="0" precision="BOOL"></port></output></layer>
<layer id="3" name="s/Loop" type="Loop" version="opset5"><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="I64"></port><port id="1" precision="BOOL"></port><port id="2" precision="FP32"><dim>-1</dim><dim>1</dim></port></input><output><port id="3" precision="FP32" names="s"><dim>-1</dim><dim>2</dim></port></output><port_map><input external_port_id="2" internal_layer_id="0"/><output external_port_id="3" internal_layer_id="4"/><output external_port_id="-1" internal_layer_id="6" purpose="execution_condition"/></port_map><back_edges/><body>
<layers>
<layer id="0" name="t_1" type="Parameter" version="opset1"><data shape="?,1" element_type="f32"/><output><port id="0" precision="FP32"><dim>-1</dim><dim>1</dim></port></output></layer>
<layer id="1" name="rates" type="Const" version="opset1"><data element_type="f32" shape="2" offset="80" size="8"/><output><port id="0" precision="FP32"><dim>2</dim></port></output></layer>
<layer id="2" name="a/Multiply" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>1</dim></port><port id="1" precision="FP32"><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="3" name="s/Sin" type="Sin" version="opset1"><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>2</dim></port></output></layer>
<layer id="4" name="s/Sin/Result" type="Result" version="opset1"><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim></port></input></layer>
<layer id="5" name="s/Const_2" type="Const" version="opset1"><data element_type="boolean" shape="" offset="8" size="1"/><output><port id="0" precision="BOOL"></port></output></layer>
<layer id="6" name="s/Const/Result" type="Result" version="opset1"><input><port id="0" precision="BOOL"></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="2" to-port="1"/>
<edge from-layer="2" from-port="2" to-layer="3" to-port="0"/>
<edge from-layer="3" from-port="1" to-layer="4" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="6" to-port="0"/>
</edges>
</body></layer>
<layer id="4" name="w" type="Const" version="opset1"><data element_type="f32" shape="2,8" offset="16" size="64"/><output><port id="0" precision="FP32"><dim>2</dim><dim>8</dim></port></output></layer>
<layer id="5" name="y" type="MatMul" version="opset1"><data transpose_a="false" transpose_b="false"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim></port><port id="1" precision="FP32"><dim>2</dim><dim>8</dim></port></input><output><port id="2" precision="FP32" names="y"><dim>-1</dim><dim>8</dim></port></output></layer>
<layer id="6" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim><dim>8</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="1" from-port="0" to-layer="3" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="3" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="3" to-port="2"/>
<edge from-layer="3" from-port="3" to-layer="5" to-port="0"/>
<edge from-layer="4" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="5" from-port="2" to-layer="6" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
