<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="i" type="Parameter" version="opset1"><data shape="3" element_type="i64"/><output><port id="0" precision="I64" names="i"><dim>3</dim></port></output></layer>
<layer id="1" name="q" type="Const" version="opset1"><data element_type="i8" shape="4,4" offset="0" size="16"/><output><port id="0" precision="I8"><dim>4</dim><dim>4</dim></port></output></layer>
<layer id="2" name="y/Const" type="Const" version="opset1"><data element_type="i64" shape="" offset="16" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="3" name="y/Gather_1" type="Gather" version="opset8"><data batch_dims="0"/><rt_info><attribute name="mo_workarounds" version="0" value="gather_before_scaling_columns"/></rt_info><input><port id="0" precision="I8"><dim>4</dim><dim>4</dim></port><port id="1" precision="I64"><dim>3</dim></port><port id="2" precision="I64"></port></input><output><port id="3" precision="I8"><dim>3</dim><dim>4</dim></port></output></layer>
<layer id="4" name="y/Convert" type="Convert" version="opset1"><data destination_type="f32"/><rt_info><attribute name="mo_workarounds" version="0" value="gather_before_scaling_columns"/></rt_info><input><port id="0" precision="I8"><dim>3</dim><dim>4</dim></port></input><output><port id="1" precision="FP32"><dim>3</dim><dim>4</dim></port></output></layer>
<layer id="5" name="y/Const_2" type="Const" version="opset1"><data element_type="f32" shape="4" offset="24" size="16"/><output><port id="0" precision="FP32"><dim>4</dim></port></output></layer>
<layer id="6" name="y" type="Multiply" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="gather_before_scaling_columns"/></rt_info><input><port id="0" precision="FP32"><dim>3</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>4</dim></port></input><output><port id="2" precision="FP32" names="y"><dim>3</dim><dim>4</dim></port></output></layer>
<layer id="7" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>3</dim><dim>4</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="1" from-port="0" to-layer="3" to-port="0"/>
<edge from-layer="0" from-port="0" to-layer="3" to-port="1"/>
<edge from-layer="2" from-port="0" to-layer="3" to-port="2"/>
<edge from-layer="3" from-port="3" to-layer="4" to-port="0"/>
<edge from-layer="4" from-port="1" to-layer="6" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="6" to-port="1"/>
<edge from-layer="6" from-port="2" to-layer="7" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
