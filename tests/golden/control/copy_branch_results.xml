<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim></port></output></layer>
<layer id="1" name="c" type="Parameter" version="opset1"><data shape="" element_type="boolean"/><output><port id="0" precision="BOOL" names="c"></port></output></layer>
<layer id="2" name="z" type="If" version="opset8"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="tell_branch_shapes_apart"/></rt_info><input><port id="0" precision="BOOL"></port><port id="1" precision="FP32"><dim>-1</dim></port><port id="2" precision="FP32"><dim>-1</dim></port></input><output><port id="3" precision="FP32"><dim>-1</dim><dim>-1</dim></port></output><then_port_map><input external_port_id="1" internal_layer_id="0"/><output external_port_id="3" internal_layer_id="4"/></then_port_map><then_body>
<layers>
<layer id="0" name="x_1" type="Parameter" version="opset1"><data shape="?" element_type="f32"/><output><port id="0" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="1" name="r" type="Relu" version="opset1"><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="2" name="z/Const" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="3" name="z/Unsqueeze" type="Unsqueeze" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="tell_branch_shapes_apart"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="4" name="r/Result" type="Result" version="opset1"><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="1" to-port="0"/>
<edge from-layer="1" from-port="1" to-layer="3" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="3" to-port="1"/>
<edge from-layer="3" from-port="2" to-layer="4" to-port="0"/>
</edges>
</then_body><else_port_map><input external_port_id="2" internal_layer_id="0"/><output external_port_id="3" internal_layer_id="5"/></else_port_map><else_body>
<layers>
<layer id="0" name="x_2" type="Parameter" version="opset1"><data shape="?" element_type="f32"/><output><port id="0" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="1" name="e" type="Exp" version="opset1"><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim></port></output></layer>
<layer id="2" name="z/Const_1" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="3" name="z/Unsqueeze_1" type="Unsqueeze" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="tell_branch_shapes_apart"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="4" name="z/Concat" type="Concat" version="opset1"><data axis="0"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="tell_branch_shapes_apart"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>-1</dim></port></input><output><port id="2" precision="FP32"><dim>2</dim><dim>-1</dim></port></output></layer>
<layer id="5" name="e/Result" type="Result" version="opset1"><input><port id="0" precision="FP32"><dim>2</dim><dim>-1</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="1" to-port="0"/>
<edge from-layer="1" from-port="1" to-layer="3" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="3" to-port="1"/>
<edge from-layer="3" from-port="2" to-layer="4" to-port="0"/>
<edge from-layer="3" from-port="2" to-layer="4" to-port="1"/>
<edge from-layer="4" from-port="2" to-layer="5" to-port="0"/>
</edges>
</else_body></layer>
<layer id="3" name="z/ShapeOf" type="ShapeOf" version="opset3"><data output_type="i64"/><rt_info><attribute name="mo_workarounds" version="0" value="tell_branch_shapes_apart,copy_branch_results"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim></port></input><output><port id="1" precision="I64"><dim>2</dim></port></output></layer>
<layer id="4" name="z/Broadcast" type="Broadcast" version="opset3"><data mode="numpy"/><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="tell_branch_shapes_apart,copy_branch_results"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>-1</dim></port></output></layer>
<layer id="5" name="z/Const_2" type="Const" version="opset1"><data element_type="i64" shape="1" offset="0" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="6" name="z/Const_4" type="Const" version="opset1"><data element_type="i64" shape="1" offset="8" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="7" name="z/Slice" type="Slice" version="opset8"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="tell_branch_shapes_apart"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port><port id="4" precision="I64"><dim>1</dim></port></input><output><port id="5" precision="FP32"><dim>1</dim><dim>-1</dim></port></output></layer>
<layer id="8" name="z/Squeeze" type="Squeeze" version="opset1"><rt_info><attribute name="precise" version="0"/><attribute name="mo_workarounds" version="0" value="tell_branch_shapes_apart"/></rt_info><input><port id="0" precision="FP32"><dim>1</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>1</dim></port></input><output><port id="2" precision="FP32" names="z"><dim>-1</dim></port></output></layer>
<layer id="9" name="y" type="Sin" version="opset1"><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim></port></input><output><port id="1" precision="FP32" names="y"><dim>-1</dim></port></output></layer>
<layer id="10" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="1" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="0" from-port="0" to-layer="2" to-port="1"/>
<edge from-layer="0" from-port="0" to-layer="2" to-port="2"/>
<edge from-layer="2" from-port="3" to-layer="3" to-port="0"/>
<edge from-layer="2" from-port="3" to-layer="4" to-port="0"/>
<edge from-layer="3" from-port="1" to-layer="4" to-port="1"/>
<edge from-layer="4" from-port="2" to-layer="7" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="7" to-port="1"/>
<edge from-layer="6" from-port="0" to-layer="7" to-port="2"/>
<edge from-layer="6" from-port="0" to-layer="7" to-port="3"/>
<edge from-layer="5" from-port="0" to-layer="7" to-port="4"/>
<edge from-layer="7" from-port="5" to-layer="8" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="8" to-port="1"/>
<edge from-layer="8" from-port="2" to-layer="9" to-port="0"/>
<edge from-layer="9" from-port="1" to-layer="10" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
